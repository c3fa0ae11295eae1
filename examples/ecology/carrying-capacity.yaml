# Logistic growth. 200 bushes each give 10 energy in 20 ticks, and a grazer burns 0.5 a tick, so
# supply ÷ burn predicts 200 grazers. Twice the bushes carry twice as many.
#   ergon sim examples/ecology/carrying-capacity.yaml --ticks 5000 --html capacity.html

world: { width: 128, height: 128 }
blueprints:
  grazer:
    extends: human
    metabolism: { idling: 0.5, walking: 0.5, running: 0.5, resting: 0.5 }
    rejuvenation: { restorePerTick: 0 }
    breeding: { atEnergy: 70, cooldownTicks: 50, matureTicks: 50 }
  bush:
    harvestable: { harvestRadius: 4, cooldownTicks: 5, regrowTicks: 20 }
populations:
  - { blueprint: grazer, count: 20 }
  - { blueprint: bush, count: 200 }
