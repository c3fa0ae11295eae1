# ergon tournament examples/cup.yaml --out cup
format: 1
game: duel
pairs: 25
seed: 2026 # Leave it out of a real contest: a bot could guess a small seed.

# Paths start at this file's folder.
players:
  - charger
  - sniper
  - bomber
  - name: starter
    player: ../kits/duel/bot.ts

config:
  ship:
    speed: 3.5
