pack: {id: standard, version: 1.0.0, language: 1, name: {zh: 标准版, en: Standard}}

generals:
  cao_cao:
    name: {zh: 曹操, en: Cao Cao}
    kingdom: wei
    gender: male
    hp: 4
    skills: [jianxiong, hujia]
  sima_yi:
    name: {zh: 司马懿, en: Sima Yi}
    kingdom: wei
    gender: male
    hp: 3
    skills: [fankui, guicai]
  xiahou_dun:
    name: {zh: 夏侯惇, en: Xiahou Dun}
    kingdom: wei
    gender: male
    hp: 4
    skills: [ganglie]
  zhang_liao:
    name: {zh: 张辽, en: Zhang Liao}
    kingdom: wei
    gender: male
    hp: 4
    skills: [tuxi]
  xu_chu:
    name: {zh: 许褚, en: Xu Chu}
    kingdom: wei
    gender: male
    hp: 4
    skills: [luoyi]
  guo_jia:
    name: {zh: 郭嘉, en: Guo Jia}
    kingdom: wei
    gender: male
    hp: 3
    skills: [tiandu, yiji]
  zhen_ji:
    name: {zh: 甄姬, en: Zhen Ji}
    kingdom: wei
    gender: female
    hp: 3
    skills: [qingguo, luoshen]
  liu_bei:
    name: {zh: 刘备, en: Liu Bei}
    kingdom: shu
    gender: male
    hp: 4
    skills: [rende, jijiang]
  guan_yu:
    name: {zh: 关羽, en: Guan Yu}
    kingdom: shu
    gender: male
    hp: 4
    skills: [wusheng]
  zhang_fei:
    name: {zh: 张飞, en: Zhang Fei}
    kingdom: shu
    gender: male
    hp: 4
    skills: [paoxiao]
  zhuge_liang:
    name: {zh: 诸葛亮, en: Zhuge Liang}
    kingdom: shu
    gender: male
    hp: 3
    skills: [guanxing, kongcheng]
  zhao_yun:
    name: {zh: 赵云, en: Zhao Yun}
    kingdom: shu
    gender: male
    hp: 4
    skills: [longdan]
  ma_chao:
    name: {zh: 马超, en: Ma Chao}
    kingdom: shu
    gender: male
    hp: 4
    skills: [mashu, tieqi]
  huang_yueying:
    name: {zh: 黄月英, en: Huang Yueying}
    kingdom: shu
    gender: female
    hp: 3
    skills: [jizhi, qicai]
  sun_quan:
    name: {zh: 孙权, en: Sun Quan}
    kingdom: wu
    gender: male
    hp: 4
    skills: [zhiheng, jiuyuan]
  gan_ning:
    name: {zh: 甘宁, en: Gan Ning}
    kingdom: wu
    gender: male
    hp: 4
    skills: [qixi]
  lv_meng:
    name: {zh: 吕蒙, en: Lü Meng}
    kingdom: wu
    gender: male
    hp: 4
    skills: [keji]
  huang_gai:
    name: {zh: 黄盖, en: Huang Gai}
    kingdom: wu
    gender: male
    hp: 4
    skills: [kurou]
  zhou_yu:
    name: {zh: 周瑜, en: Zhou Yu}
    kingdom: wu
    gender: male
    hp: 3
    skills: [yingzi, fanjian]
  da_qiao:
    name: {zh: 大乔, en: Da Qiao}
    kingdom: wu
    gender: female
    hp: 3
    skills: [guose, liuli]
    needs_players: 3
  lu_xun:
    name: {zh: 陆逊, en: Lu Xun}
    kingdom: wu
    gender: male
    hp: 3
    skills: [qianxun, lianying]
  sun_shangxiang:
    name: {zh: 孙尚香, en: Sun Shangxiang}
    kingdom: wu
    gender: female
    hp: 3
    skills: [jieyin, xiaoji]
  hua_tuo:
    name: {zh: 华佗, en: Hua Tuo}
    kingdom: qun
    gender: male
    hp: 3
    skills: [jijiu, qingnang]
  lv_bu:
    name: {zh: 吕布, en: Lü Bu}
    kingdom: qun
    gender: male
    hp: 4
    skills: [wushuang]
  diao_chan:
    name: {zh: 貂蝉, en: Diao Chan}
    kingdom: qun
    gender: female
    hp: 3
    skills: [lijian, biyue]
    needs_players: 3

skills:
  # Wei

  jianxiong:
    name: {zh: 奸雄, en: Villainous Hero}
    text:
      zh: 你受到伤害后，可以获得造成此伤害的牌。
      en: After you take damage, you may take the card that dealt it.
    when: damage_taken
    if: event.cards
    do: [obtain: event.cards]

  hujia:
    name: {zh: 护驾, en: Escort}
    text:
      zh: 你需要【闪】时，可以请其他魏势力角色替你打出。
      en: When you need a Dodge, you may ask the other Wei players to play one for you.
    tags: [lord]
    convert: dodge
    if: any(p is wei for p in others)
    do:
      - for: ally in others if ally is wei
        do:
          - ask_play: dodge
            by: ally
            prompt: {zh: "是否替{me}打出【闪】？", en: "Play a Dodge for {me}?"}
            as: lent
            then: [provide: lent]
      - fail

  fankui:
    name: {zh: 反馈, en: Retaliation}
    text:
      zh: 你受到伤害后，可以获得伤害来源的一张牌。
      en: After you take damage, you may take one card from its source.
    when: damage_taken
    cards: {from: me.equip if event.source == me else event.source.cards}
    do: [obtain: cards]

  guicai:
    name: {zh: 鬼才, en: Demonic Talent}
    text:
      zh: 任何判定牌生效前，你可以打出一张手牌代替它。
      en: Before any judgement takes effect, you may play a hand card in place of its card.
    when: before_judgement_result
    who: any
    prompt:
      zh: "{subject}的判定牌是{event.card}，是否打出一张手牌代替它？"
      en: "{subject} has judged {event.card}. Replace it with a hand card?"
    cards: {from: me.hand}
    do: [retrial: cards]

  ganglie:
    name: {zh: 刚烈, en: Unyielding}
    text:
      zh: 你受到伤害后，可以判定。若不为♥，伤害来源须弃置两张手牌，否则受到你造成的1点伤害。
      en: >-
        After you take damage, you may judge. Unless it is ♥, the source discards two hand cards or
        takes 1 damage from you.
    when: damage_taken
    if: event.source
    do:
      - judge: it is not heart
        then:
          - discard: {from: event.source.hand, count: 2}
            by: event.source
            may: true
            prompt: {zh: 请弃置两张手牌，否则受到1点伤害, en: Discard two hand cards or take 1 damage}
            else: [damage: event.source]

  tuxi:
    name: {zh: 突袭, en: Raid}
    text:
      zh: 摸牌阶段，你可以不摸牌，改为获得一至两名其他角色的各一张手牌。
      en: >-
        Instead of drawing in your draw phase, you may take a hand card each from one or two other
        players.
    when: phase_start(draw)
    targets: {count: 1..2, where: it.hand}
    cost: [prevent]
    do: [{for: p in targets, do: [obtain: {from: p.hand}]}]

  luoyi:
    name: {zh: 裸衣, en: Bare-Chested}
    text:
      zh: 摸牌阶段，你可以少摸一张牌，令你本回合使用的【杀】和【决斗】对目标造成的伤害+1。
      en: >-
        You may draw one card fewer in your draw phase. This turn, your Slashes and Duels then deal
        their targets 1 more damage.
    when: draw_count
    cost: [{change: event.count, add: -1}]
    do:
      - apply:
          when: dealing_damage
          if: event.card is (slash, duel) and event.direct and event.user == me
          do: [{change: event.amount, add: 1}]
        until: turn

  tiandu:
    name: {zh: 天妒, en: Envy of Heaven}
    text:
      zh: 你的判定牌生效后，你可以获得它。
      en: After your judgement takes effect, you may take its card.
    when: after_judgement_result
    if: event.card in processing
    do: [obtain: event.card]

  yiji:
    name: {zh: 遗计, en: Last Counsel}
    text:
      zh: 你每受到1点伤害，可以观看牌堆顶的两张牌，并任意分配。
      en: For each point of damage you take, you may look at the top two cards and share them out.
    when: damage_taken
    times: event.amount
    do: [{share: top(2), keep: true}]

  qingguo:
    name: {zh: 倾国, en: Ruinous Beauty}
    text:
      zh: 你可以将一张黑色手牌当【闪】使用或打出。
      en: You may use or play a black hand card as a Dodge.
    convert: dodge
    cards: {from: me.hand, where: it is black}

  luoshen:
    name: {zh: 洛神, en: Goddess of the Luo}
    text:
      zh: 准备阶段，你可以判定。若为黑色，你获得判定牌，且可以再来一次。
      en: In your preparation phase you may judge. If it is black, take the card, and you may go again.
    when: phase_start(prepare)
    do: [{judge: it is black, keep: me.hand, then: [again]}]

  # Shu

  rende:
    name: {zh: 仁德, en: Benevolence}
    text:
      zh: 出牌阶段，你可以将任意张手牌交给其他角色。此阶段给出第二张时，你回复1点体力。
      en: >-
        In your play phase you may give hand cards to other players. When you have given two in the
        phase, recover 1 HP.
    marks: {given: {name: {zh: 已给, en: Given}, lasts: phase}}
    when: idle
    cards: {from: me.hand, count: 1..}
    targets: {count: 1}
    do:
      - {give: cards, to: target}
      - {if: me.marks.given < 2 <= me.marks.given + len(cards), then: [recover: 1]}
      - {mark: given, add: len(cards)}

  jijiang:
    name: {zh: 激将, en: Rouse}
    text:
      zh: 你需要【杀】时，可以请其他蜀势力角色替你打出。
      en: When you want a Slash, you may ask the other Shu players to play one for you.
    tags: [lord]
    convert: slash
    if: any(p is shu for p in others)
    do:
      - for: ally in others if ally is shu
        do:
          - ask_play: slash
            by: ally
            prompt: {zh: "是否替{me}打出【杀】？", en: "Play a Slash for {me}?"}
            as: lent
            then: [provide: lent]
      - fail

  wusheng:
    name: {zh: 武圣, en: Saint of War}
    text:
      zh: 你可以将一张红色牌当【杀】使用或打出。
      en: You may use or play a red card as a Slash.
    convert: slash
    cards: it is red

  paoxiao:
    name: {zh: 咆哮, en: Roar}
    text: {zh: 你使用【杀】没有次数限制。, en: You may use any number of Slashes.}
    tags: [compulsory]
    modify: use_limit
    if: card is slash
    set: unlimited

  guanxing:
    name: {zh: 观星, en: Stargazing}
    text:
      zh: 准备阶段，你可以观看牌堆顶的X张牌（X为存活角色数，至多为5），以任意顺序放回牌堆顶或牌堆底。
      en: >-
        In your preparation phase you may look at one card from the top for each living player, five
        at most, and put them on top or at the bottom in any order.
    when: phase_start(prepare)
    do:
      - arrange: top(min(len(players), 5))

  kongcheng:
    name: {zh: 空城, en: Empty Fort}
    text:
      zh: 你没有手牌时，不能成为【杀】或【决斗】的目标。
      en: While you have no hand cards, no Slash or Duel can target you.
    tags: [compulsory]
    forbid: targeted
    if: not me.hand and card is (slash, duel)

  longdan:
    name: {zh: 龙胆, en: Dragon's Courage}
    text:
      zh: 你可以将【杀】当【闪】、【闪】当【杀】使用或打出。
      en: You may use or play a Slash as a Dodge, and a Dodge as a Slash.
    parts:
      - {convert: dodge, cards: {from: me.hand, where: it is slash}}
      - {convert: slash, cards: {from: me.hand, where: it is dodge}}

  mashu:
    name: {zh: 马术, en: Horsemanship}
    text: {zh: 你到其他角色的距离-1。, en: Your distance to other players is 1 less.}
    tags: [compulsory]
    modify: distance_out
    add: -1

  tieqi:
    name: {zh: 铁骑, en: Iron Cavalry}
    text:
      zh: 你的【杀】指定一个目标后，你可以判定。若为红色，其不能使用【闪】。
      en: When your Slash targets a player, you may judge. If it is red, they cannot Dodge.
    when: target_specified
    if: event.card is slash
    prompt: {zh: "是否对{event.target}发动铁骑？", en: "Invoke Iron Cavalry against {event.target}?"}
    do: [{judge: it is red, then: [bar: dodge]}]

  jizhi:
    name: {zh: 集智, en: Gathered Wisdom}
    text:
      zh: 你使用非延时锦囊牌时，可以摸一张牌。
      en: When you use an instant (not delayed) trick, you may draw a card.
    when: card_used
    if: event.card is instant_trick
    do: [draw: 1]

  qicai:
    name: {zh: 奇才, en: Genius}
    text: {zh: 你使用锦囊牌没有距离限制。, en: Your tricks reach any distance.}
    tags: [compulsory]
    modify: reach
    if: card is trick
    set: unlimited

  # Wu

  zhiheng:
    name: {zh: 制衡, en: Balance of Power}
    text:
      zh: 出牌阶段限一次，你可以弃置任意张牌，然后摸等量的牌。
      en: Once in your play phase, you may discard any number of cards and draw as many.
    when: idle
    limit: 1 per phase
    cards: {count: 1..}
    cost: [discard: cards]
    do: [draw: len(cards)]

  jiuyuan:
    name: {zh: 救援, en: Relief}
    text:
      zh: 你濒死时，其他吴势力角色对你使用的【桃】多回复1点体力。
      en: While you are dying, a Peach from another Wu player gives you 1 more HP.
    tags: [lord, compulsory]
    when: recovery_amount
    if: me.dying and event.card is peach and event.source != me and event.source is wu
    do: [{change: event.amount, add: 1}]

  qixi:
    name: {zh: 奇袭, en: Surprise Attack}
    text:
      zh: 你可以将一张黑色牌当【过河拆桥】使用。
      en: You may use a black card as Dismantle.
    convert: dismantle
    cards: it is black

  keji:
    name: {zh: 克己, en: Self-Restraint}
    text:
      zh: 若你在出牌阶段没有使用或打出过【杀】，你可以跳过弃牌阶段。
      en: If you neither used nor played a Slash in your play phase, you may skip your discard phase.
    when: before_phase(discard)
    if: >-
      not any(e.card is slash and e.user == me and e.phase == play
      for e in past(card_used, turn) + past(card_played, turn))
    cost: [skip: discard]

  kurou:
    name: {zh: 苦肉, en: Self-Injury}
    text:
      zh: 出牌阶段，你可以失去1点体力，然后摸两张牌。
      en: In your play phase you may lose 1 HP to draw two cards, as often as you like.
    when: idle
    cost: [lose_hp: 1]
    do: [draw: 2]

  yingzi:
    name: {zh: 英姿, en: Dashing}
    text: {zh: 摸牌阶段，你可以多摸一张牌。, en: You may draw one more card in your draw phase.}
    when: draw_count
    do: [{change: event.count, add: 1}]

  fanjian:
    name: {zh: 反间, en: Sow Discord}
    text:
      zh: 出牌阶段限一次，你可以令一名其他角色猜一种花色，然后随机获得并展示你的一张手牌。若猜错，你对其造成1点伤害。
      en: >-
        Once in your play phase, you may have another player name a suit, then take and show one of
        your hand cards. If they guessed wrong, deal them 1 damage.
    when: idle
    limit: 1 per phase
    if: me.hand
    targets: {count: 1}
    do:
      - pick: {from: suits}
        by: target
        prompt: {zh: "反间：猜你将从{me}手中抽到的花色", en: "Guess the suit that you will take from {me}"}
        as: guess
      - {obtain: {from: me.hand}, by: target, as: taken}
      - {show: taken, by: target}
      - {if: taken.suit != guess, then: [damage: target]}

  guose:
    name: {zh: 国色, en: National Beauty}
    text:
      zh: 你可以将一张♦牌当【乐不思蜀】使用。
      en: You may use a ♦ card as Indulgence.
    convert: indulgence
    cards: it is diamond

  liuli:
    name: {zh: 流离, en: Displacement}
    text:
      zh: 你成为【杀】的目标时，可以弃置一张牌，将它转移给你攻击范围内的一名其他角色（不能是使用者）。
      en: >-
        When a Slash targets you, you may discard a card to pass it to a player in your attack range,
        other than its user.
    when: becoming_target
    if: event.card is slash
    cards: {count: 1}
    targets:
      within: me.attack_range
      where: it != event.user and can_target(event.user, event.card, it)
    cost: [discard: cards]
    do: [transfer: target]

  qianxun:
    name: {zh: 谦逊, en: Modesty}
    text:
      zh: 你不能成为【顺手牵羊】或【乐不思蜀】的目标。
      en: Snatch and Indulgence cannot target you.
    tags: [compulsory]
    forbid: targeted
    if: card is (snatch, indulgence)

  lianying:
    name: {zh: 连营, en: Linked Camps}
    text:
      zh: 你失去最后的手牌后，可以摸一张牌。
      en: After you lose your last hand card, you may draw one.
    when: after_move
    if: event.loser == me and event.from_hand and not me.hand
    do: [draw: 1]

  jieyin:
    name: {zh: 结姻, en: Betrothal}
    text:
      zh: 出牌阶段限一次，你可以弃置两张手牌，与一名已受伤的其他男性角色各回复1点体力。
      en: >-
        Once in your play phase, you may discard two hand cards. You and another player, a wounded
        man, each recover 1 HP.
    when: idle
    limit: 1 per phase
    cards: {from: me.hand, count: 2}
    targets: it is male and it.lost_hp
    cost: [discard: cards]
    do: [{recover: 1, by: [me, target]}]

  xiaoji:
    name: {zh: 枭姬, en: Warrior Princess}
    text:
      zh: 你每失去装备区里的一张牌，可以摸两张牌。
      en: For each equipped card that you lose, you may draw two cards.
    when: after_move
    if: event.loser == me
    times: len(event.from_equip)
    do: [draw: 2]

  # Qun

  jijiu:
    name: {zh: 急救, en: First Aid}
    text:
      zh: 在你的回合外，你可以将一张红色牌当【桃】使用。
      en: Outside your turn, you may use a red card as a Peach.
    convert: peach
    if: current != me
    cards: it is red

  qingnang:
    name: {zh: 青囊, en: Medicine Bag}
    text:
      zh: 出牌阶段限一次，你可以弃置一张手牌，令一名已受伤的角色回复1点体力。
      en: Once in your play phase, you may discard a hand card to give a wounded player 1 HP.
    when: idle
    limit: 1 per phase
    cards: {from: me.hand}
    targets: {from: players, where: it.lost_hp}
    cost: [discard: cards]
    do: [{recover: 1, by: target}]

  wushuang:
    name: {zh: 无双, en: Peerless}
    text:
      zh: 你的【杀】需要两张【闪】才能抵消。与你【决斗】的角色每次须打出两张【杀】。
      en: Your Slash takes two Dodges to offset. In a Duel, your opponent needs two Slashes each time.
    tags: [compulsory]
    parts:
      - {when: target_specified, if: event.card is slash, do: [{demand: dodge, count: 2}]}
      - {when: target_specified, if: event.card is duel, do: [{demand: slash, count: 2}]}
      - when: target_confirmed
        if: event.card is duel
        do: [{demand: slash, count: 2, of: event.user}]

  lijian:
    name: {zh: 离间, en: Seduction}
    text:
      zh: 出牌阶段限一次，你可以弃置一张牌并依次选择两名其他男性角色，视为后者对前者使用【决斗】，且不能被【无懈可击】抵消。
      en: >-
        Once in your play phase, you may discard a card and name two other men. The second Duels the
        first, and it cannot be nullified.
    when: idle
    limit: 1 per phase
    cards: {count: 1}
    targets:
      - {as: victim, where: it is male}
      - as: attacker
        where: it is male and can_target(it, duel, victim)
    cost: [discard: cards]
    do: [{use: duel, by: attacker, to: victim, bar: nullification}]

  biyue:
    name: {zh: 闭月, en: Eclipse}
    text: {zh: 结束阶段，你可以摸一张牌。, en: In your end phase you may draw a card.}
    when: phase_start(end)
    do: [draw: 1]
