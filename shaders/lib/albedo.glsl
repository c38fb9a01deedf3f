//@ needs base_color

uniform vec4 albedo_st = vec4(1, 1, 0, 0); //@ "Tiling (x, y) and offset (z, w) of the base colour"

//@ fragment
vec3 sample_albedo(Surface s) {
    vec3 albedo = read_map(BASE_COLOR_MAP, s.uv, s.uv1, albedo_st).rgb * material.base_color.rgb * s.vertex_color.rgb;
    PROBE(albedo);
    return albedo;
}
