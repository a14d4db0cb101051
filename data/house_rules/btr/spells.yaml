skills:
  # Faith spells
  renewal:
    name: {zh: 新生, en: Renewal}
    text: {zh: 出牌阶段，你可以回复2点体力。, en: In your play phase you may recover 2 HP.}
    tags: [limited]
    when: idle
    if: me.lost_hp
    ai: {worth: 4 if me.lost_hp >= 2 else -1}
    do: [recover: 2]
  clear_air:
    name: {zh: 清风, en: Clear Air}
    text:
      zh: 出牌阶段，你可以令一名角色解除燃烧和流血、摸两张牌，并在两个回合内不会再获得它们。
      en: In your play phase you may have a player shed Burning and Bleeding, draw two, and be proof against both for two turns.
    tags: [limited]
    when: idle
    targets: {from: players}
    do:
      - remove: (burning, bleeding)
        by: target
      - {draw: 2, by: target}
      - {apply: fresh, to: target, turns: 2}
  mirage:
    name: {zh: 幻变, en: Mirage}
    text:
      zh: 每局限两次，你可以重掷你的骰子，或以牌堆顶的牌重做你的判定。
      en: "Twice a game you may throw your dice again, or redo your judgement with the top card."
    parts:
      - when: after_roll
        limit: 2 per game
        prompt: {zh: "掷出了{event.total}。是否发动幻变重掷？", en: "You rolled {event.total}. Throw again, by Mirage?"}
        do: [reroll]
      - when: before_judgement_result
        limit: 2 per game
        prompt: {zh: "判定牌是{event.card}。是否发动幻变重判？", en: "You judged {event.card}. Judge again, by Mirage?"}
        ai:
          worth: 1 if event.hit == (phase == judge) else -1
        do: [retrial: top(1)]
  wrath:
    name: {zh: 怒火, en: Wrath}
    text:
      zh: 出牌阶段，你可以解除虚弱和眩晕，获得威势和迅捷。
      en: "In your play phase you may shed Weakness and Stun, and gain Might and Haste."
    tags: [limited]
    when: idle
    ai:
      worth: 2 if any(c is slash for c in me.hand) else -1
    do:
      - remove: (weakness, stun)
      - {apply: might, turns: 1}
      - {apply: haste, turns: 1}
  radiance:
    name: {zh: 圣辉, en: Radiance}
    text:
      zh: 出牌阶段，你可以选择至多两名已受伤的其他角色，掷一个三面骰。他们各回复1点体力；掷出3则回复2点。
      en: "In your play phase you may name up to two wounded others and roll a D3. Each recovers 1 HP, or 2 on a 3."
    tags: [limited]
    when: idle
    targets: {count: 1..2, where: it.lost_hp}
    do:
      - {roll: 3, as: die}
      - {recover: 1 + die.total // 3, by: targets}

  # Origin spells
  northern_blood:
    name: {zh: 北地之血, en: Northern Blood}
    text:
      zh: 出牌阶段，你可以解除眩晕，获得防护三个回合。专精达到2×轮数+8：再回复1点体力并获得稳固。
      en: >-
        In your play phase you may shed Stun and be Braced for three turns. With mastery of
        2 × the round + 8, you also recover 1 HP and are Steadfast.
    tags: [limited]
    when: idle
    ai: {worth: 3 if me.lost_hp else -1}
    do:
      - remove: stun
      - {apply: braced, turns: 3}
      - {if: &is_a_master me.stats.mastery >= 2 * round + 8, then: [recover: 1, apply: steadfast]}
  forest_song:
    name: {zh: 林风歌, en: Forest Song}
    text:
      zh: 出牌阶段，你可以解除束缚，清除冷却，摸一张牌。专精达到2×轮数+8：再摸两张牌并获得迅捷。
      en: >-
        In your play phase you may shed Bind, end your cooldown and draw one. With mastery of
        2 × the round + 8, you draw two more and gain Haste.
    tags: [limited]
    when: idle
    do:
      - remove: bind
      - {stat: cooldown, set: 0}
      - draw: 1
      - {if: *is_a_master, then: [draw: 2, {apply: haste, turns: 1}]}
