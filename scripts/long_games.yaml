# Bots seldom last 200 turns, so the benchmarks of long games play with this.
pack: {id: long_games}
rules:
  stamina:
    name: Stamina
    when: turn_start
    if: round <= 30
    quiet: true
    do: [max_hp: 2, recover: 3]
