// What reflection, refraction and Fresnel share.
#include "environment.glsl"
#include "normal_map.glsl"

uniform int ray = 0;                  //@ choice(per-vertex, per-pixel) "Where the ray is formed; per-pixel uses the map"
uniform vec3 diffuse_color = vec3(1); //@ color "Colour of the surface under the sky's image"
//@ when ray=per-pixel: bump_scale, normal_decode, normal_st

//@ fragment
vec3 shading_normal(Surface s) {
    return normalize(ray == RAY_PER_VERTEX ? s.normal_world : world_from_tangent(s) * sample_normal_map(s));
}

// Lambert's diffuse light, with `amount` of it replaced by what the ray sees.
vec3 over_diffuse(vec3 normal_world, vec3 seen, float amount) {
    vec3 diffuse = sun.color * diffuse_color * max(dot(normal_world, sun.direction_world), 0.0);
    PROBE_AS(light_world, sun.direction_world);
    PROBE(ambient);
    PROBE(diffuse);
    PROBE(seen);
    return ambient + mix(diffuse, seen, amount);
}
