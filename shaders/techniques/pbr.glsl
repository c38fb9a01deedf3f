//@ technique "PBR" "glTF's metallic-roughness model under the sky and the sun, as an engine would show it"
#include "lib/normal_map.glsl"
#include "lib/tone_mapping.glsl"
#include "lib/shadow.glsl"
#include "lib/albedo.glsl"
#include "lib/material_maps.glsl"
#include "lib/brdf.glsl"

//@ vertex
void vertex(Vertex v) {}

//@ fragment
// Bumps too small to see still scatter light. Their variance shows in how short the filtered normal is (Toksvig 2005).
float widened_alpha(Surface s, float roughness) {
    const float rounding = 0.008;  // An 8-bit unit normal can be this short.
    float shortness = max(1.0 / max(length(unpack_normal_map(s)), 0.1) - 1.0 - rounding, 0.0);
    float strength = bump_scale * material.normal_scale;
    return clamp(sqrt(pow(roughness, 4.0) + 2.0 * shortness * strength * strength), 0.002, 1.0);
}

vec3 shade(Surface s) {
    vec3 albedo = sample_albedo(s);
    if (UNLIT) return albedo;

    vec3 normal = normalize(world_from_tangent(s) * sample_normal_map(s));
    vec3 light_world = sun.direction_world;
    vec3 view_world = normalize(camera_world - s.position_world);
    float metallic = clamp(sample_metallic(s), 0.0, 1.0);
    float alpha = widened_alpha(s, clamp(sample_roughness(s), 0.0, 1.0));
    float occlusion = sample_occlusion(s);

    // With pi, the sun lights a white surface as brightly here as in the other techniques.
    vec3 sunlight = pi * sun.color * sun_visibility(s) *
                    reflectance(albedo, metallic, alpha, normal, light_world, view_world);
    vec3 sky = occlusion * sky_reflection(albedo, metallic, alpha, normal, view_world);
    vec3 emission = sample_emission(s);
    vec3 radiance = sunlight + sky + emission;

    PROBE(light_world);
    PROBE(view_world);
    PROBE_AS(half_world, normalize(light_world + view_world));
    PROBE(metallic);
    PROBE_AS(roughness, sqrt(alpha));
    PROBE(occlusion);
    PROBE(sunlight);
    PROBE(sky);
    PROBE(emission);
    PROBE(radiance);
    return tone_map(radiance);
}
