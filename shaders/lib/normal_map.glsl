//@ needs normal_map

uniform float bump_scale = 1.0;            //@ range(-2, 4) "Strength of the normal map"
uniform int normal_decode = 0;             //@ choice(normalize, rebuild-z, unnormalized) "What follows scaling X and Y"
uniform vec4 normal_st = vec4(1, 1, 0, 0); //@ "Tiling (x, y) and offset (z, w) of the normal map"

//@ fragment
uniform mat2 normal_map_turn;  // Undoes the turn or mirroring of the material's texture transform.

// The map's texel as a tangent-space vector. Filtering makes it shorter than 1 where the texels disagree.
vec3 unpack_normal_map(Surface s) {
#if NORMAL_MAP < 0
    return vec3(0.0, 0.0, 1.0);
#else
    vec3 texel = read_map(NORMAL_MAP, s.uv, s.uv1, normal_st).rgb;
    PROBE_AS(texel_position, map_coordinates(NORMAL_MAP, s.uv, s.uv1, normal_st) * textureSize(material_maps[1], 0));
    PROBE(texel);
    vec3 m = 2.0 * texel - 1.0;
    if (OBJECT_SPACE_MAP) {
        vec3 normal_world = transpose(inverse(s.world_from_object)) * m * (gl_FrontFacing ? 1.0 : -1.0);
        return normalize(inverse(world_from_tangent(s)) * normal_world) * length(m);
    }
    return vec3(normal_map_turn * m.xy, m.z);
#endif
}

// The mapped normal, in tangent space.
vec3 sample_normal_map(Surface s) {
    vec3 m = unpack_normal_map(s);
    m.xy *= bump_scale * material.normal_scale;
    if (normal_decode == NORMAL_DECODE_REBUILD_Z) m.z = sqrt(1.0 - min(dot(m.xy, m.xy), 1.0));
    if (normal_decode != NORMAL_DECODE_UNNORMALIZED) m = normalize(m);
    PROBE_AS(mapped_normal_tangent, m);
    PROBE_AS(mapped_normal_world, normalize(world_from_tangent(s) * m));
    return m;
}
