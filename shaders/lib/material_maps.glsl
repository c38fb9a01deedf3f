//@ needs material_maps

//@ fragment
const vec4 untiled = vec4(1.0, 1.0, 0.0, 0.0);

float read_scalar(int map, int slot, Surface s) {
    return map < 0 ? 1.0 : dot(read_map(map, s.uv, s.uv1, untiled), map_channel[slot]);
}

float sample_roughness(Surface s) { return material.roughness * read_scalar(ROUGHNESS_MAP, 2, s); }
float sample_metallic(Surface s) { return material.metallic * read_scalar(METALLIC_MAP, 3, s); }
float sample_occlusion(Surface s) { return mix(1.0, read_scalar(OCCLUSION_MAP, 4, s), material.occlusion_strength); }
vec3 sample_emission(Surface s) { return material.emission * read_map(EMISSION_MAP, s.uv, s.uv1, untiled).rgb; }
