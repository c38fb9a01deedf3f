#include "cover.glsl"
#include "lib/environment.glsl"

//@ fragment
#if TONE_MAPPED
#include "lib/tone_mapping.glsl"
#else
vec3 tone_map(vec3 radiance) { return radiance; }
#endif

uniform mat3 world_from_viewport;

void main() {
    vec3 direction_world = world_from_viewport * vec3(viewport_uv * 2.0 - 1.0, 1.0);
    pixel_color = vec4(display_color(tone_map(environment(direction_world))), 1.0);
}
