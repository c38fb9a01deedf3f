//@ needs shadow_map

uniform bool shadows = true; //@ "Whether the sun casts shadows"

//@ fragment
layout(binding = 9) uniform sampler2DShadow shadow_map;
uniform mat4 shadow_from_world;
uniform float shadow_texel_world;

// How much of the sun reaches the surface, from 0 to 1.
float sun_visibility(Surface s) {
    if (!shadows) return 1.0;
    // Stepping off the surface by the filter's radius keeps it from shadowing itself.
    vec3 position_world = s.position_world + normalize(s.normal_world) * 2.0 * shadow_texel_world;
    vec3 place = (shadow_from_world * vec4(position_world, 1.0)).xyz;
    // Four bilinear comparisons make a 3 x 3 tent.
    vec2 d = 0.5 / textureSize(shadow_map, 0);
    float shadow = 0.25 * (texture(shadow_map, place + vec3(-d.x, -d.y, 0.0)) +
                           texture(shadow_map, place + vec3(+d.x, -d.y, 0.0)) +
                           texture(shadow_map, place + vec3(-d.x, +d.y, 0.0)) +
                           texture(shadow_map, place + vec3(+d.x, +d.y, 0.0)));
    PROBE(shadow);
    return shadow;
}
