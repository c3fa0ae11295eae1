# The ideal free distribution. The left patch yields twice as much as the right one, and together
# they yield about what the grazers burn. Nobody knows this, yet they settle two to one.
#   ergon sim examples/ecology/ideal-free.yaml --ticks 3000 --agent-csv places.csv --every 100

world: { width: 64, height: 32 }

blueprints:
  grazer:
    extends: human
    metabolism: { idling: 0.2, walking: 0.2, running: 0.2, resting: 0.2 }
    rejuvenation: { restorePerTick: 0 }
    wandering: { radius: 4 }
  bush:
    harvestable: { harvestRadius: 2, cooldownTicks: 5, regrowTicks: 25 }

populations:
  - { blueprint: grazer, count: 58 }
  - { blueprint: bush, count: 20, region: { x: 4, y: 10, width: 12, height: 12 } }
  - { blueprint: bush, count: 10, region: { x: 48, y: 10, width: 12, height: 12 } }
