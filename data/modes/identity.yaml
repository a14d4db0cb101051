pack: {id: identity_mode, version: 1.0.0, language: 1, requires: [standard]}

modes:
  identity:
    name: {zh: 身份局, en: Identity}
    text:
      zh: 只有主公亮明身份。从每个人的行动推断敌友，为自己的身份取胜。
      en: Only the lord's role is shown. Tell friend from foe by their deeds, and win for your role.
    roles:
      lord:
        name: {zh: 主公, en: Lord}
        seal: {zh: 主, en: L}
        goal: {zh: 消灭所有反贼和内奸。, en: Outlive every rebel and renegade.}
        color: "#c8362c"
        side: lord
        leads: true
        extra_hp: 1 if len(seats) >= 5 else 0
      loyalist:
        name: {zh: 忠臣, en: Loyalist}
        seal: {zh: 忠, en: Ly}
        goal: {zh: 保护主公，消灭所有反贼和内奸。, en: Keep the lord alive until every rebel and renegade is dead.}
        color: "#d9a23a"
        side: lord
      rebel:
        name: {zh: 反贼, en: Rebel}
        seal: {zh: 反, en: Rb}
        goal: {zh: 杀死主公。, en: Kill the lord.}
        color: "#3f9256"
        side: rebel
      renegade:
        name: {zh: 内奸, en: Renegade}
        seal: {zh: 内, en: Rn}
        goal: {zh: 成为最后的生还者；主公须最后一个死。, en: Be the last one alive. The lord must die last.}
        color: "#3f74b8"
        side: renegade
        alone: true
    deals:
      2: {lord: 1, rebel: 1}
      3: {lord: 1, rebel: 1, renegade: 1}
      4: {lord: 1, loyalist: 1, rebel: 1, renegade: 1}
      5: {lord: 1, loyalist: 1, rebel: 2, renegade: 1}
      6: {lord: 1, loyalist: 1, rebel: 3, renegade: 1}
      7: {lord: 1, loyalist: 2, rebel: 3, renegade: 1}
      8: {lord: 1, loyalist: 2, rebel: 4, renegade: 1}
      9: {lord: 1, loyalist: 3, rebel: 4, renegade: 1}
      10: {lord: 1, loyalist: 3, rebel: 4, renegade: 2}
    draft: leader_first
    candidates: 3
    favourites: [cao_cao, liu_bei, sun_quan]
    leader_extras: 2
    turns: round_the_table
    victory:  # at each death, the first that holds
      - if: len(players) == 1 and players[0] is renegade
        winners: players
      - if: not any(p is lord for p in players)
        winners: p for p in seats if p is rebel
      - if: not any(p is (rebel, renegade) for p in players)
        winners: p for p in seats if p is (lord, loyalist)
    rewards:
      - if: subject is rebel
        then: [{draw: 3, by: event.source}]
      - if: subject is loyalist and event.source is lord
        then: [{discard: event.source.cards, by: event.source}]
