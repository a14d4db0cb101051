pack:
  id: infinite
  version: 1.0.0
  language: 1
  name: {zh: 伤痕与归来, en: Wounds and Return}
  text:
    zh: >-
      失去的体力按轻重记成伤痕，能量用来掩护邻座、透支行动和支付新的牌。带着复活牌死去的人会从生死之间归来，除非有人封住他。
    en: >-
      Lost HP is marked as wounds, light or grave. Energy pays to shield a neighbour and for the new
      cards, and you may borrow next turn's Slash. Whoever dies warded comes back from between life
      and death, unless somebody bars the way.
  house_rules: true
  requires: [standard_cards]

stats:
  whole:
    name: {zh: 完好, en: Whole}
    text: {zh: 你的体力。, en: Your HP.}
    base: me.hp
    shown: pips
    color: "#3f9256"
  bruises:
    name: {zh: B伤, en: B wounds}
    text: {zh: 锦囊、技能和失去体力留下的轻伤。可以休整治好。, en: "Light wounds, from tricks, skills and lost HP. Rest mends them."}
    base: me.lost_hp - me.stats.cuts - me.stats.ruin
    shown: pips
    color: "#d9a23a"
  cuts:
    name: {zh: L伤, en: L wounds}
    text: {zh: 【杀】留下的伤。休整治不好。, en: Wounds from Slashes. Rest does not mend them.}
    shown: pips
    color: "#c8362c"
  ruin:
    name: {zh: A伤, en: A wounds}
    text:
      zh: 属性伤害或一次2点以上的伤害留下的重伤。最后才愈合，每点令能量上限-1。
      en: "Grave wounds, from fire, thunder, or 2 damage at once. They heal last, and each takes 1 off your energy's cap."
    shown: pips
    color: "#5a2a6e"
  energy:
    name: {zh: 能量, en: Energy}
    text:
      zh: 支付本扩展的牌和行动。你的回合开始时+1。新增的上限是空的，失去上限时也先失去空的。
      en: "Pays for this pack's cards and actions. You gain 1 as your turn starts. New room comes empty, and empty room goes first."
    base: 3
    most: capacity
    color: "#3f74b8"
    worth: 2
  armour:
    name: {zh: 盔甲, en: Armour}
    text: {zh: 被破甲削减的防御。, en: A defence that piercing lowers.}
  evasion:
    name: {zh: 闪避, en: Evasion}
    text: {zh: 被高速削减的防御。, en: A defence that speed lowers.}
  reach:
    name: {zh: 触及, en: Reach}
    text: {zh: 与武器的射程相加，得到攻击范围。, en: Adds to your weapon's range.}
  flight:
    name: {zh: 飞行, en: Flight}
    text: {zh: 你的飞行速度。, en: Your flying speed.}
  debt:
    name: {zh: 透支, en: Debt}
    text: {zh: 你下一个出牌阶段少使用一张【杀】。, en: You have one Slash fewer in your next play phase.}
  capacity: {name: {zh: 能量上限, en: Most energy}, base: 6, shown: hidden}
  speed: {name: {zh: 基础速度, en: Base speed}, base: 15, shown: hidden}
  walk: {name: {zh: 步行速度, en: Walking speed}, base: me.stats.speed, shown: hidden}
  piercing: {name: {zh: 破甲, en: Piercing}, shown: hidden}
  quickness: {name: {zh: 高速, en: Attack speed}, shown: hidden}
  guardian: {name: {zh: 掩护者, en: Shielded by}, shown: hidden}
  return_rank: {name: {zh: 复活的等级, en: Rank of the revival}, shown: hidden}

rules:
  wounds:
    name: {zh: 伤痕, en: Wounds}
    text:
      zh: >-
        失去的体力记为B、L、A三种伤，回复时先治最轻的。增加的体力上限是完好的；减少上限时先失去完好的，再失去最轻的伤。
      en: >-
        Lost HP is marked as B, L or A wounds, and the lightest heal first. New max HP arrives whole; lost
        max HP takes what is whole first, and then the lightest wounds.
    parts:
      - when: damage_final
        quiet: true
        do:
          - if: event.nature != normal or event.amount > 1
            then: [{stat: ruin, add: event.amount}]
            else: [{if: event.card is slash, then: [{stat: cuts, add: 1}]}]
      - when: hp_changed
        let: {healed: me.stats.cuts + me.stats.ruin - me.lost_hp}
        if: healed > 0
        quiet: true
        do:
          - stat: ruin
            add: min(0, me.stats.cuts - healed)
          - {stat: cuts, add: -healed}
      - when: changing_max_hp
        quiet: true
        do:
          - change: event.hp
            set: max(min(0, me.raw_hp), me.raw_hp + event.amount)
      - {modify: capacity, if: me.stats.ruin, add: -me.stats.ruin}
  energy_pool:
    name: {zh: 能量消耗, en: Energy Costs}
    text:
      zh: 你的回合开始时获得1点能量。本扩展的牌要花能量，写在牌上。
      en: You gain 1 energy as your turn starts. This pack's cards cost the energy that they state.
    parts:
      - {when: turn_start, quiet: true, do: [{stat: energy, add: 1}]}
      - forbid: use
        let:
          price: &price >-
            1 if card is (piercing_shot, lobbed_shot, pressure_point, rank_d)
            else 2 if card is (teleport, blight, rank_c)
            else 3 if card is (burst, rank_b) else 4 if card is rank_a else 5 if card is rank_s else 0
        if: price and price > me.stats.energy
      - when: card_used
        let: {card: event.card, price: *price}
        if: price
        quiet: true
        do: [{stat: energy, add: -price}]
  rest:
    name: {zh: 休整, en: Rest}
    text: {zh: 出牌阶段限一次，花4点能量治好一点B伤。, en: "Once in your play phase, pay 4 energy to mend a B wound."}
    when: idle
    if: me.stats.bruises
    limit: 1 per phase
    cost: [{stat: energy, add: -4}]
    do: [recover: 1]
  pulled_blow:
    name: {zh: 留手, en: Pull a Blow}
    text:
      zh: 你的牌将造成2点以上的伤害时，你可以令伤害-1并获得2点能量。对多个目标的牌，须在使用时对所有目标一起留手。
      en: >-
        When your card would deal 2 or more, you may deal 1 less and gain 2 energy. With several
        targets you must decide as you use it, and for all of them alike.
    parts:
      - when: dealing_damage
        if: len(event.targets) == 1 and event.direct and event.user == me and event.amount > 1
        prompt: {zh: "是否对{event.target}留手，少造成1点伤害？", en: "Pull your blow, and deal {event.target} 1 less?"}
        do: [{change: event.amount, add: -1}, {stat: energy, add: 2}]
      - when: card_used
        if: len(event.targets) > 1 and event.bonus > 0
        prompt: {zh: 是否对所有目标留手，各少造成1点伤害？, en: "Pull your blow, and deal every target 1 less?"}
        ai: {worth: -1}
        do: [{change: event.bonus, add: -1}, {stat: energy, add: 2}]
  borrow:
    name: {zh: 透支行动, en: Borrow}
    text:
      zh: 出牌阶段，花1点能量多使用一张【杀】，下个出牌阶段少使用一张。还清之前不能再透支；还不了就顺延。
      en: >-
        In your play phase, pay 1 energy for one more Slash now, and one fewer in your next play phase. You
        cannot borrow twice, and a debt that cannot be paid rolls on.
    parts:
      - when: idle
        if: not me.stats.debt and pinned not in me.statuses
        cost: [{stat: energy, add: -1}]
        ai:
          worth: >-
            1 if len(c for c in me.hand if c is slash) > 1
            and any(distance(me, p) <= me.attack_range and p.hp <= 2 for p in others) else -1
        do:
          - {stat: debt, set: 1}
          - {apply: {modify: use_limit, if: card is slash, add: 1}, id: loan, until: phase}
      - when: phase_start(play)
        if: me.stats.debt and pinned not in me.statuses
        quiet: true
        do:
          - {stat: debt, set: 0}
          - log: {zh: "{me}偿还透支的行动", en: "{me} pays back the borrowed Slash"}
          - {apply: {modify: use_limit, if: card is slash, add: -1}, id: repayment, until: phase}
  substitution:
    name: {zh: 代替检定, en: Substitute}
    text:
      zh: 你的判定牌生效前，可以花4点能量，打出一张手牌代替它。这仍是原来的那次判定。
      en: "Before your judgement's result, you may pay 4 energy to play a hand card in its place. It is still the same judgement."
    when: before_judgement_result
    cards: {from: me.hand}
    cost: [{stat: energy, add: -4}]
    do: [retrial: cards]
  soak:
    name: {zh: 伤害吸收, en: Soak}
    text:
      zh: >-
        【杀】的破甲等于其点数，高速等于14减点数。你受到它的伤害时，盔甲减去破甲，闪避减去高速，取剩得多的一项掷二十面骰：不大于它则伤害-1。两项都减到0就无法吸收。
      en: >-
        A Slash's piercing is its rank, and its speed 14 less its rank. They lower your Armour and your
        Evasion; roll a D20 against whichever has more left, to take 1 less damage. With both at 0, nothing is soaked.
    when: taking_damage
    if: event.card is slash and event.direct and (me.stats.armour or me.stats.evasion)
    quiet: true
    do:
      - let:
          rank: event.card.rank
          armour_left: max(0, me.stats.armour - rank - event.user.stats.piercing)
          dodge_left: max(0, me.stats.evasion - (14 - rank) - event.user.stats.quickness)
      - log:
          zh: "{me}的盔甲剩{armour_left}，闪避剩{dodge_left}"
          en: "{me} has {armour_left} Armour and {dodge_left} Evasion left"
      - if: armour_left or dodge_left
        then:
          - roll: 20
            against: max(armour_left, dodge_left)
            then: [{change: event.amount, add: -1}]

statuses:
  pinned:
    name: {zh: 定身, en: Pinned}
    text: {zh: 你不能使用【杀】，也不能透支或还债。, en: "You cannot use a Slash, nor borrow or repay one."}
    tags: [bane]
    forbid: use
    if: card is slash
  surging:
    name: {zh: 扩容, en: Surging}
    text: {zh: 你的能量上限+5。, en: Your energy's cap is 5 more.}
    tags: [boon]
    modify: capacity
    add: 5
  pressing:
    name: {zh: 额外行动, en: Extra Action}
    text: {zh: 你可以多使用一张不是由技能转化的【杀】。, en: "You may use one more Slash, if no skill has made it."}
    tags: [boon]
    modify: use_limit
    if: card is slash and card is not (converted, virtual)
    add: 1
