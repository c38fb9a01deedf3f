// The material being drawn. Each *_MAP is the index of its sampler, or -1 where the material has no such map.

struct Material {
    vec4 base_color;
    vec3 emission;
    float metallic;
    float roughness;
    float normal_scale;
    float occlusion_strength;
    float alpha_cutoff;
};
uniform Material material;

//@ fragment
layout(binding = 0) uniform sampler2D material_maps[7];
uniform mat3x2 map_from_uv[7];
uniform vec4 map_channel[7];  // One for the channel that a scalar slot reads, zero for the others.
uniform vec4 alpha_st = vec4(1.0, 1.0, 0.0, 0.0);

// Where a map is read. `st` is Unity's tiling and offset.
vec2 map_coordinates(int map, vec2 uv0, vec2 uv1, vec4 st) {
    vec2 uv = (MAPS_ON_UV1 >> map & 1) == 1 ? uv1 : uv0;
    return map_from_uv[map] * vec3(uv * st.xy + st.zw, 1.0);
}

vec4 read_map(int map, vec2 uv0, vec2 uv1, vec4 st) {
    return map < 0 ? vec4(1.0) : texture(material_maps[max(map, 0)], map_coordinates(max(map, 0), uv0, uv1, st));
}

float material_alpha(vec2 uv0, vec2 uv1, float vertex_alpha) {
    float opacity = OPACITY_MAP < 0 ? 1.0 : dot(read_map(OPACITY_MAP, uv0, uv1, alpha_st), map_channel[6]);
    return material.base_color.a * vertex_alpha * read_map(BASE_COLOR_MAP, uv0, uv1, alpha_st).a * opacity;
}
