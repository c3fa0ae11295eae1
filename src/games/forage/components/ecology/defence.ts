import { whole } from "../../../../core/schema/settings.ts";
import { defineComponent } from "../../ecs/component.ts";
import { MAX_ENTITIES } from "../../config/limits.ts";

export const defence = defineComponent({
  name: "defence",
  settings: { minHunters: whole(1, "Hunters that it takes to kill it", 1, MAX_ENTITIES) },
});
