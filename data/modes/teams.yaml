pack: {id: team_modes, version: 1.0.0, language: 1, name: {zh: 团队模式, en: Team modes}}

modes:
  two_against_two:
    called: 2v2
    name: {zh: 2v2, en: 2v2}
    text:
      zh: 一、四号位对二、三号位。队友互见手牌和候选武将；一人阵亡，队友摸一张牌。
      en: >-
        Seats 1 and 4 play seats 2 and 3. Teammates see each other's hands and candidates, and when
        one dies the other draws a card.
    roles:
      dragon:
        name: {zh: 龙队, en: Dragon}
        seal: {zh: 龙, en: D}
        goal: &both {zh: 消灭两名对手。, en: Kill both opponents.}
        color: "#c8362c"
        side: dragon
      tiger:
        name: {zh: 虎队, en: Tiger}
        seal: {zh: 虎, en: T}
        goal: *both
        color: "#3f74b8"
        side: tiger
    seating: [dragon, tiger, tiger, dragon]
    open: true
    confides: true
    draft: together
    candidates: 4
    turns: round_the_table
    rules: [first_move, last_seat]
    victory: &last_of_a_side
      - if: not subject.allies
        winners: &the_other_side p for p in seats if p.side != subject.side
    rewards: [{draw: 1, by: subject.allies}]

  landlord_and_farmers:
    called: 1v2
    name: {zh: 斗地主, en: 1v2}
    text:
      zh: 看过候选武将后叫地主。地主多1点体力、两个技能和先手，独自对抗两名农民。
      en: >-
        See your candidates, then call to be the landlord, who gets 1 more HP, two skills and the
        first turn, and plays both farmers alone.
    roles:
      landlord:
        name: {zh: 地主, en: Landlord}
        seal: {zh: 地, en: L}
        goal: {zh: 消灭两名农民。, en: Kill both farmers.}
        color: "#c8362c"
        side: landlord
        captain: true
        extra_hp: 1
        skills: [bahu, feiyang]
      farmer:
        name: {zh: 农民, en: Farmer}
        seal: {zh: 农, en: F}
        goal: {zh: 杀死地主。, en: Kill the landlord.}
        color: "#3f9256"
        side: farmer
    deals: {3: {landlord: 1, farmer: 2}}
    open: true
    draft: bidding
    candidates: 4
    leader_extras: 3
    turns: round_the_table
    rules: [farmers_legacy]
    victory: *last_of_a_side

  one_against_one:
    called: 1v1
    name: {zh: 1v1, en: 1v1}
    text:
      zh: 从十二名武将中轮流各选六名。一名阵亡，下一名接替；先失去三名武将的一方告负。
      en: >-
        Draft six of twelve generals each. When one dies the next takes the field, and whoever loses
        a third loses the game.
    roles:
      first_mover:
        name: {zh: 先手, en: First mover}
        seal: {zh: 先, en: "1"}
        goal: &three {zh: 击败对手的三名武将。, en: Defeat three of your opponent's generals.}
        color: "#c8362c"
        side: first_mover
        captain: true
      second_mover:
        name: {zh: 后手, en: Second mover}
        seal: {zh: 后, en: "2"}
        goal: *three
        color: "#3f74b8"
        side: second_mover
        captain: true
    seating: [first_mover, second_mover]
    open: true
    draft: face_up
    picks: [1, 2, 2, 2, 2, 2, 1]
    turns: round_the_table
    relieves: true
    rules: [first_move, fresh_hand]
    victory:
      - if: subject.deaths >= 3 or not subject.bench
        winners: *the_other_side

  three_against_three:
    called: 3v3
    name: {zh: 3v3, en: 3v3}
    text:
      zh: 每方一名主帅、两名前锋。双方轮流行动，由主帅决定谁先动。杀死前锋摸三张牌，杀死对方主帅即获胜。
      en: >-
        A leader and two vanguards a side. The sides take turns, and each leader chooses who acts.
        Killing a vanguard earns three cards; killing the other leader wins.
    roles:
      cool_leader:
        name: {zh: 冷色主帅, en: Cool leader}
        seal: {zh: 帅, en: L}
        goal: &leader {zh: 杀死对方主帅。, en: Kill the other side's leader.}
        color: "#3f74b8"
        side: cool
        captain: true
        extra_hp: 1
      cool_vanguard:
        name: {zh: 冷色前锋, en: Cool vanguard}
        seal: {zh: 锋, en: V}
        goal: *leader
        color: "#3f74b8"
        side: cool
      warm_leader:
        name: {zh: 暖色主帅, en: Warm leader}
        seal: {zh: 主, en: Ld}
        goal: *leader
        color: "#c8362c"
        side: warm
        captain: true
        extra_hp: 1
      warm_vanguard:
        name: {zh: 暖色前锋, en: Warm vanguard}
        seal: {zh: 前, en: Vg}
        goal: *leader
        color: "#c8362c"
        side: warm
    seating: [cool_vanguard, cool_leader, cool_vanguard, warm_vanguard, warm_leader, warm_vanguard]
    opens: 1
    open: true
    draft: face_up
    picks: [1, 2, 2, 2, 2, 2, 2, 2, 1]
    turns: by_sides
    without: [lightning]
    rules: [direction]
    victory:
      - if: subject is (cool_leader, warm_leader)
        winners: *the_other_side
    rewards: [{draw: 3, by: event.source}]

skills:
  first_move:
    name: {zh: 先手少摸, en: First Move}
    text:
      zh: 一号位在第一个摸牌阶段少摸一张牌。
      en: Seat 1 draws one card fewer in its first draw phase.
    when: draw_count
    if: me.seat == 1 and round == 1
    limit: 1 per game
    quiet: true
    do: [{change: event.count, add: -1}]
  last_seat:
    name: {zh: 末位补牌, en: Last Seat}
    text: {zh: 四号位的起始手牌多一张。, en: Seat 4 starts with one more card.}
    when: initial_deal
    if: me.seat == 4
    quiet: true
    do: [{change: event.count, add: 1}]
  fresh_hand:
    name: {zh: 登场手牌, en: Fresh Hand}
    text:
      zh: 武将登场时，起始手牌数等于体力上限，至多五张。
      en: A general takes the field with as many cards as max HP, five at most.
    when: initial_deal
    quiet: true
    do:
      - change: event.count
        add: min(5, me.max_hp) - 4
  farmers_legacy:
    name: {zh: 同心, en: Solidarity}
    text:
      zh: 一名农民阵亡后，另一名农民摸两张牌或回复1点体力。
      en: When a farmer dies, the other draws two cards or recovers 1 HP.
    tags: [compulsory]
    options:
      draw: {zh: 摸两张牌, en: Draw two cards}
      recover: {zh: 回复1点体力, en: Recover 1 HP}
    when: after_death
    who: other
    if: me in subject.allies
    do: [choose: {draw: [draw: 2], recover: [recover: 1]}]
  bahu:
    name: {zh: 跋扈, en: Overbearing}
    text:
      zh: 准备阶段，你摸一张牌。出牌阶段，你可以多使用一张【杀】。
      en: Draw a card in your preparation phase. You may use one more Slash in your play phase.
    tags: [compulsory]
    parts:
      - {when: phase_start(prepare), do: [draw: 1]}
      - {modify: use_limit, if: card is slash, add: 1}
  feiyang:
    name: {zh: 飞扬, en: Soaring}
    text:
      zh: 判定阶段开始时，你可以弃置两张手牌，弃置你判定区里的一张牌。
      en: >-
        As your judgement phase starts, you may discard two hand cards to discard one card from your
        judgement zone.
    when: phase_start(judge)
    if: me.judge
    cards: {from: me.hand, count: 2}
    cost: [discard: cards]
    do: [discard: {from: me.judge}]
  direction:
    name: {zh: 逆向结算, en: Other Way Round}
    text:
      zh: 你使用对所有角色或所有其他角色生效的锦囊时，可以令它按相反的方向结算。
      en: When you use a trick on everybody, or on everybody else, you may have it go the other way round.
    when: card_used
    if: >-
      event.card is (barbarian_invasion, arrow_barrage, peach_garden, harvest)
      and len(others) > 1
    prompt: {zh: "是否令{event.card}按相反的方向结算？", en: "Have {event.card} go the other way round?"}
    do: [reverse]
