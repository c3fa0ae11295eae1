# The scenario that `ergon sim` and `ergon run forage` use when given none, with its keys written
# out. Copy it and change what you like, or keep only the keys that you change.
#   ergon sim examples/scenarios/built-in.yaml --ticks 5000

world: { width: 128, height: 128 }

blueprints:
  human:
    vitality: { energy: 50, maxEnergy: 100 }
    metabolism: { idling: 2, walking: 3, running: 5, resting: 0 } # energy per tick
    motion: { walkSpeed: 2, runSpeed: 4 } # distance per tick
    rejuvenation: { restorePerTick: 0.1 }
    intelligence:
      lowEnergy: 30
      safeEnergy: 70
      senseRadius: 64
      trips: worthwhile # or always
      reserveEnergy: 1
    wandering:
      radius: 32
      maxWaitTicks: 4
      startChance: 0.25
      stopChance: 0.25
      changePaceChance: 0.5
  bush:
    harvestable:
      amount: 8
      maxAmount: 8
      energyValue: 10
      harvestRadius: 16
      cooldownTicks: 10
      regrowTicks: 10 # 0 for never

populations:
  - { blueprint: human, count: 50 }
  - { blueprint: bush, count: 25 }

match: { ticksPerTurn: 10, maxTurns: 100, cellSize: 8, survivorPoints: 100 }
