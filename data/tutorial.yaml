# Each lesson is a scenario case. The learner's steps have `say`, shown as they are asked, and
# `wrong`, shown after another answer.

slash_and_dodge:
  title: {zh: 杀与闪, en: Slash and Dodge}
  intro:
    zh: "你是右下角的黄盖，屏幕下方是你的手牌。头像旁的绿色勾玉是体力，体力耗尽就会阵亡。\n轮到你时：先摸两张牌，再出牌，最后把手牌弃到不多于体力。\n左上角的教练会告诉你怎么做，箭头指着要点的地方。"
    en: "You are Huang Gai, at the bottom right, and your hand lies along the bottom. The green beads by a portrait are hit points (HP): whoever runs out dies.\nIn your turn you draw two cards, play cards, and then discard down to your HP.\nThe coach at the top left says what to do, and an arrow shows where to click."
  learner: A
  seats:
    A: {general: 黄盖, lost: [苦肉], hand: [杀♠7, 杀♣8, 闪♦2]}
    B: {general: 吕蒙, lost: [克己], hand: [杀♠9]}
  deck: [杀♣4, 杀♣5, 闪♥2, 杀♣6]
  script:
    - by: A
      card: 杀♠7
      to: [B]
      say: {zh: 【杀】能让对手失去1点体力。点击【杀】♠7，再点“确定”。对手只有吕蒙，所以已经替你选好了目标。, en: "A Slash costs its target 1 HP. Click the Slash ♠7, then Confirm. Lü Meng is your only opponent, so he is picked for you."}
      wrong: {zh: 这一步请用♠7那张【杀】攻击吕蒙。, en: "For this step, attack Lü Meng with the ♠7 Slash."}
    - by: A
      end: play
      say:
        zh: 命中了！其余的【杀】都变暗了：每回合只能用一张。把鼠标停在变暗的牌上，就能看到原因。现在点“结束出牌”。
        en: "A hit! Your other Slashes are dimmed: you get one a turn. Rest the pointer on anything dimmed to read why. Now click End phase."
      wrong: {zh: 每回合只能使用一张【杀】。请结束出牌。, en: You may use only one Slash a turn. End your play phase.}
    - {by: B, card: 杀♠9, to: [A]}
    - by: A
      card: 闪♦2
      say: {zh: 轮到吕蒙，他对你使用了【杀】。用【闪】躲开：选中它，再点“确定”。, en: "It is Lü Meng's turn, and he Slashes you. Avoid it: with your Dodge picked, click Confirm."}
      wrong: {zh: 不出【闪】会受到1点伤害。【闪】只有此时有用，点它，再确定。, en: "Without a Dodge you take 1 damage, and it is good for nothing else. Click it, then Confirm."}
    - {by: B, end: play}
  expect: {A: {hp: 4}, B: {hp: 3}}
  outro:
    zh: 【杀】造成1点伤害，每回合一张；【闪】抵消它。在手里留一张【闪】总是好的。
    en: A Slash deals 1 damage, once a turn, and a Dodge offsets it. It pays to keep a Dodge in hand.

distance:
  title: {zh: 距离与装备, en: Distance and equipment}
  intro:
    zh: 相邻的角色距离为1，隔一人为2。没有武器时，你的【杀】只能打到距离1。装备放在面前，一直有效。
    en: >-
      Neighbours are at distance 1, and the next players at 2. With no weapon your Slash reaches only 1.
      Equipment lies in front of you, and goes on working.
  learner: A
  seats:
    A: {general: 黄盖, lost: [苦肉], hand: [杀♠7, 青釭剑♠6, 赤兔♥5]}
    B: {general: 刘备, role: loyalist}
    C: {general: 吕蒙, equip: [的卢♣5], hp: 2}
    D: {general: 孙权, role: loyalist}
  script:
    - by: A
      card: 青釭剑♠6
      say:
        zh: 你想攻击对面的吕蒙。把鼠标停在他身上看看距离，再装备攻击范围为2的【青釭剑】。
        en: You want to hit Lü Meng, opposite. Hover over him to see the distance, then equip the sword, of range 2.
      wrong: {zh: 现在你只够得着身边的自己人。先装备【青釭剑】。, en: "As things stand you reach only your neighbours, who are friends. Equip the sword first."}
    - by: A
      card: 赤兔♥5
      say:
        zh: 还是够不着：他的【的卢】让距离+1。装备【赤兔】，你到别人的距离-1。
        en: "Still too far: his horse adds 1. Equip Red Hare, which takes 1 off your distance to others."
      wrong: {zh: 距离是2+1=3，而攻击范围是2。请装备【赤兔】。, en: "The distance is 2 + 1 = 3, and your range 2. Equip Red Hare."}
    - by: A
      card: 杀♠7
      to: [C]
      say: {zh: 距离变成2了。对吕蒙使用【杀】。, en: The distance is now 2. Slash Lü Meng.}
      wrong: {zh: 两边都是自己人。请对吕蒙使用【杀】。, en: Your neighbours are on your side. Slash Lü Meng.}
  expect: {C: {hp: 1}}
  outro:
    zh: 武器、防具和两种坐骑各能装备一件。武器决定攻击范围，坐骑改变距离。
    en: You may wear one weapon, one armor and one horse of each kind. Weapons set your range, and horses change distance.

tricks:
  title: {zh: 锦囊与无懈可击, en: Tricks and Nullification}
  intro:
    zh: 底部是蓝色的牌叫锦囊，效果各不相同，把鼠标停在牌上就能读到。锦囊没有次数限制。任何人都可以在锦囊生效前用【无懈可击】抵消它，而【无懈可击】也能被抵消。
    en: >-
      Cards with a blue foot are tricks: rest the pointer on one to read what it does. You may use any
      number of them. Anybody may offset one with a Nullification just before it acts,
      and a Nullification can itself be nullified.
  learner: A
  seats:
    A: {general: 黄盖, lost: [苦肉], hand: [无中生有♥7]}
    B: {general: 吕蒙, hand: [无懈可击♣Q], equip: [八卦阵♠2]}
  deck: [过河拆桥♠3, 无懈可击♠J]
  script:
    - by: A
      card: 无中生有♥7
      say: {zh: 使用【无中生有】，摸两张牌。, en: Use Something from Nothing to draw two cards.}
      wrong: {zh: 一张换两张，没有理由不用。请使用【无中生有】。, en: "It is two cards for one, so do not hold it back. Use Something from Nothing."}
    - by: A
      card: 过河拆桥♠3
      to: [B]
      say: {zh: 吕蒙的防具很碍事。对他使用【过河拆桥】。, en: Lü Meng's armor is in your way. Use Dismantle on him.}
      wrong: {zh: 请对吕蒙使用【过河拆桥】。, en: Use Dismantle on Lü Meng.}
    - {by: B, card: 无懈可击♣Q}
    - by: A
      card: 无懈可击♠J
      say: {zh: 他用了【无懈可击】！用你的那张抵消它。, en: He has nullified it! Nullify his Nullification with yours.}
      wrong: {zh: 不回应的话，【过河拆桥】就白用了。请使用你的【无懈可击】。, en: "If you let it stand, your Dismantle is wasted. Use your Nullification."}
    - by: A
      cards: [八卦阵♠2]
      say: {zh: 【过河拆桥】生效了。弃置他的【八卦阵】。, en: Dismantle takes effect. Discard his Eight Trigrams.}
      wrong: {zh: 请选择【八卦阵】。, en: Pick the Eight Trigrams.}
  expect: {B: {equip: []}}
  outro:
    zh: 最后使用的【无懈可击】最先结算。右边的“结算”栏会显示谁抵消了谁。
    en: The last Nullification resolves first. The Resolving panel on the right shows what has offset what.

judgement:
  title: {zh: 判定, en: Judgement}
  intro:
    zh: 有些效果要看运气：翻开牌堆顶的一张牌，看它的花色或点数，这叫判定。
    en: Some effects are left to luck. The top card of the pile is turned up, and its suit or rank decides. That is a judgement.
  learner: A
  seats:
    A: {general: 黄盖, lost: [苦肉], hand: [八卦阵♠2, 乐不思蜀♠6]}
    B: {general: 刘备}
    C: {general: 吕蒙, lost: [克己], hand: [杀♠9]}
  deck: [杀♣4, 杀♣5, 闪♦2, 杀♣6, 杀♣7, 桃♥3]
  script:
    - by: A
      card: 乐不思蜀♠6
      to: [B]
      say:
        zh: 对刘备使用【乐不思蜀】。到他的回合他要判定，不是♥就不能出牌。
        en: Use Indulgence on Liu Bei. In his turn he judges, and unless it is ♥ he plays no cards.
      wrong: {zh: 请对下一个行动的刘备使用【乐不思蜀】。, en: "Use Indulgence on Liu Bei, whose turn is next."}
    - by: A
      card: 八卦阵♠2
      say: {zh: 装备【八卦阵】：需要【闪】时可以判定，红色就算闪过。, en: "Equip Eight Trigrams: when you need a Dodge you may judge, and red counts as one."}
      wrong: {zh: 你没有【闪】，先装备【八卦阵】吧。, en: "You have no Dodge, so equip Eight Trigrams first."}
    - by: A
      end: play
      say: {zh: 结束出牌，看刘备的判定。, en: "End your play phase, and watch Liu Bei judge."}
      wrong: {zh: 请结束出牌。, en: End your play phase.}
    - {by: C, card: 杀♠9, to: [A]}
    - by: A
      skill: 八卦阵
      say: {zh: 刘备没能出牌，但吕蒙杀过来了。点击【八卦阵】来判定。, en: "Liu Bei lost his play phase, but Lü Meng attacks. Click Eight Trigrams to judge."}
      wrong: {zh: 判定不花任何代价，总值得一试。, en: "Judging costs nothing, so it is always worth a try."}
  expect: {A: {hp: 4}, B: {judge: []}}
  outro:
    zh: 【乐不思蜀】、【兵粮寸断】和【闪电】都留在判定区，到那名角色的回合才判定。
    en: Indulgence, Supply Shortage and Lightning wait in a player's judgement zone until that player's turn.

dying:
  title: {zh: 濒死与求桃, en: Dying and rescue}
  intro:
    zh: 体力降到0或更低就进入濒死。每个人依次可以用【桃】救他；没人救，他就死亡。
    en: At 0 HP or less a player is dying. Everybody in turn may save them with a Peach; if nobody does, they die.
  learner: A
  turn: C
  seats:
    A: {general: 黄盖, lost: [苦肉], hp: 1, hand: [桃♥3, 酒♠3]}
    B: {general: 刘备, role: loyalist, hp: 1}
    C: {general: 吕蒙, lost: [克己], hand: [南蛮入侵♠7]}
  deck: [桃♥4, 闪♦2]
  script:
    - {by: C, card: 南蛮入侵♠7}
    - by: A
      card: 酒♠3
      say:
        zh: 【南蛮入侵】要每个人打出一张【杀】。你没有，于是受到伤害，濒死了。【酒】只能救自己，先用它。
        en: Barbarian Invasion hurts all who cannot give a Slash. You had none, and are dying. Wine saves only yourself, so use it first.
      wrong: {zh: 刘备马上也需要【桃】。用【酒】救自己。, en: Liu Bei will need that Peach in a moment. Save yourself with the Wine.}
    - by: A
      card: 桃♥3
      say: {zh: 刘备是你的同伴（忠臣），他也濒死了。用【桃】救他。, en: "Liu Bei is on your side (a loyalist), and is dying too. Save him with the Peach."}
      wrong: {zh: 你不救，你的同伴就死了。请使用【桃】。, en: "If you do not, your ally dies. Use the Peach."}
    - {by: C, end: play}
    - by: A
      card: 桃♥4
      say: {zh: 又摸到一张【桃】。在自己的回合，它也能回复体力。, en: You have drawn another Peach. In your own turn it heals you too.}
      wrong: {zh: 只剩1点体力时，手牌上限也只有1。吃掉【桃】吧。, en: At 1 HP you may keep only one card. Eat the Peach.}
  expect: {A: {hp: 2}, B: {alive: true}}
  outro:
    zh: 救谁、不救谁，也在告诉别人你站在哪一边。
    en: Whom you save, and whom you let die, tells everybody which side you are on.

chain:
  title: {zh: 连环伤害, en: Chain damage}
  intro:
    zh: 【铁索连环】把角色连在一起。其中一人受到火焰或雷电伤害，其余的人也受到同样多的伤害。
    en: Iron Chain links players. When one of them takes fire or thunder damage, the others take as much.
  learner: A
  seats:
    A: {general: 黄盖, lost: [苦肉], hand: [铁索连环♠J, 酒♠3, 火杀♥4, 杀♠7]}
    B: {general: 刘备}
    C: {general: 吕蒙}
  script:
    - by: A
      card: 铁索连环♠J
      to: [B, C]
      say: {zh: 点击【铁索连环】，把两名对手都选上，再确定。他们就连在一起了（横置）。, en: "Click Iron Chain, pick both opponents, and confirm. That chains them together."}
      wrong: {zh: 先用【铁索连环】，并把两名对手都选上。, en: "Use Iron Chain first, and pick both opponents."}
    - by: A
      card: 酒♠3
      say: {zh: 喝【酒】，下一张【杀】的伤害+1。, en: "Drink the Wine, so that your next Slash deals 1 more."}
      wrong: {zh: 【酒】要在【杀】之前喝。, en: Wine must come before the Slash.}
    - by: A
      card: 火杀♥4
      to: [B]
      say: {zh: 对刘备使用【火杀】。, en: Use the Fire Slash on Liu Bei.}
      wrong: {zh: 普通的【杀】不会传导。请用【火杀】攻击刘备。, en: A plain Slash does not spread. Use the Fire Slash on Liu Bei.}
  expect: {B: {hp: 2}, C: {hp: 2}}
  outro:
    zh: 三张牌造成了4点伤害。点击战报里的一行，可以看到它是怎么算出来的。
    en: Three cards dealt 4 damage. Click a line of the log to see how it came about.

skills:
  title: {zh: 武将技能, en: Skills}
  intro:
    zh: 每名武将都有技能。有的由你发动，有的把牌当别的牌用，锁定技则总是生效。把鼠标停在武将上可以读到。
    en: >-
      Every general has skills. Some you invoke, some turn one card into another, and compulsory ones
      always work. Hover over a general to read them.
  learner: A
  seats:
    A: {general: 关羽, skills: [制衡], hand: [闪电♠A]}
    B: {general: 诸葛亮}
    C: {general: 吕蒙}
  deck: [闪♦2]
  script:
    - by: A
      skill: 制衡
      cards: [闪电♠A]
      say: {zh: 这一课借给你孙权的“制衡”。点击它，弃置【闪电】来换一张牌。, en: "For this lesson you have Sun Quan's skill too. Click it, and discard Lightning for a new card."}
      wrong: {zh: 先点击技能“制衡”，再点击【闪电】。, en: "Click Sun Quan's skill first, and then Lightning."}
    - by: A
      skill: 武圣
      cards: [闪♦2]
      to: [C]
      say:
        zh: “武圣”可以把红色的牌当【杀】。诸葛亮因为“空城”不能被选中，所以攻击吕蒙。
        en: Guan Yu's own skill makes any red card a Slash. Zhuge Liang's skill keeps it off him, so hit Lü Meng.
      wrong: {zh: 点击“武圣”，选【闪】♦2，再选吕蒙。, en: "Click Guan Yu's skill, then the ♦2, then Lü Meng."}
  expect: {C: {hp: 3}}
  outro:
    zh: 图鉴里有所有武将的技能。拿不定主意时，可以点“提示”看看电脑会怎么做。
    en: The compendium has every general's skills. When in doubt, the hint shows what a bot would do.

roles:
  title: {zh: 身份, en: Roles}
  intro:
    zh: 你是主公，只有你的身份公开。忠臣保护你，反贼要杀你，内奸想活到最后。看他们做了什么。
    en: >-
      You are the lord, the one role that is shown. Loyalists guard you, rebels want you dead, and the
      renegade wants to be the last alive. Watch what they do.
  learner: A
  turn: B
  seats:
    A: {general: 黄盖, lost: [苦肉], hand: [杀♠7]}
    B: {general: 吕蒙, lost: [克己], hp: 2, hand: [杀♠9]}
    C: {general: 刘备, role: renegade, hp: 1}
    D: {general: 孙权, role: loyalist, hp: 1, hand: [决斗♠A]}
  phase: play
  deck: [诸葛连弩♦A, 绝影♠5, 的卢♣5, 紫骍♦K, 闪♦4, 闪♦5, 决斗♣A, 闪♦6, 闪♦7]
  script:
    - {by: B, card: 杀♠9, to: [A]}
    - {by: B, end: play}
    - {by: C, card: 诸葛连弩♦A}
    - {by: C, end: play}
    - {by: D, card: 决斗♠A, to: [B]}
    - {by: D, card: 紫骍♦K}
    - {by: D, end: play}
    - by: A
      card: 杀♠7
      to: [B]
      say: {zh: 两边的人都只剩1点体力。谁是反贼？对他使用【杀】。, en: Both your neighbours are down to 1 HP. Which is the rebel? Slash him.}
      wrong:
        zh: 孙权攻击了打你的人，多半是忠臣。主公杀死忠臣，要弃置所有的牌！
        en: Sun Quan fought the man who hit you, so he is probably loyal. A lord who kills a loyalist loses every card!
    - by: A
      card: 决斗♣A
      to: [C]
      say:
        zh: 杀死反贼，摸了三张牌。刘备一直袖手旁观，像是内奸。用【决斗】结束这一局。
        en: Killing a rebel earned you three cards. Liu Bei has only looked on, like a renegade. End it with a Duel.
      wrong: {zh: 反贼和内奸都死了，你才获胜。请对刘备使用【决斗】。, en: You win only when every rebel and renegade is dead. Duel Liu Bei.}
  expect: {winners: [A, D]}
  outro:
    zh: 你已经会玩了。去开一局五人局吧，可以先把电脑设为“简单”。
    en: You know enough to play. Try a game of five, perhaps with easy bots at first.
