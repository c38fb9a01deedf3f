// The metallic-roughness model of the glTF 2.0 specification, appendix B. `alpha` is roughness squared.
//@ needs glossy_environment
#include "environment.glsl"

//@ fragment
const float pi = 3.14159265;
const float dielectric_f0 = 0.04;

// Schlick 1994.
vec3 fresnel_schlick(vec3 f0, float cosine) {
    float x = clamp(1.0 - cosine, 0.0, 1.0);
    return f0 + (1.0 - f0) * (x * x * x * x * x);
}

// Trowbridge and Reitz 1975.
float microfacet_distribution(float alpha, float n_dot_h) {
    float root = alpha / (n_dot_h * n_dot_h * (alpha * alpha - 1.0) + 1.0);
    return root * root / pi;
}

// Height-correlated Smith masking (Heitz 2014), with the BRDF's denominator folded in.
float microfacet_visibility(float alpha, float n_dot_l, float n_dot_v) {
    float a2 = alpha * alpha;
    return 0.5 / (n_dot_l * sqrt(a2 + (1.0 - a2) * n_dot_v * n_dot_v) +
                  n_dot_v * sqrt(a2 + (1.0 - a2) * n_dot_l * n_dot_l));
}

// The BRDF times the cosine of the light.
vec3 reflectance(vec3 albedo, float metallic, float alpha, vec3 n, vec3 l, vec3 v) {
    vec3 h = normalize(l + v);
    float n_dot_l = max(dot(n, l), 0.0);
    float lobe = microfacet_distribution(alpha, clamp(dot(n, h), 0.0, 1.0)) *
                 microfacet_visibility(alpha, n_dot_l, max(abs(dot(n, v)), 1e-4));
    vec3 dielectric = mix(albedo / pi, vec3(lobe), fresnel_schlick(vec3(dielectric_f0), dot(v, h)));
    return mix(dielectric, lobe * fresnel_schlick(albedo, dot(v, h)), metallic) * n_dot_l;
}

// The lobe's integral is f0 * x + y. This is the fit of Karis 2014.
vec2 lobe_integral(float roughness, float n_dot_v) {
    vec4 r = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    return vec2(-1.04, 1.04) * (min(r.x * r.x, exp2(-9.28 * n_dot_v)) * r.x + r.y) + r.zw;
}

// The level whose faces are n texels wide is blurred by the lobe of alpha = 4 / n.
layout(binding = 8) uniform samplerCube glossy_cube;

// The sky's light by the split sum, with the energy of later bounces put back (Fdez-Aguera 2019).
vec3 sky_reflection(vec3 albedo, float metallic, float alpha, vec3 n, vec3 v) {
    vec2 integral = lobe_integral(sqrt(alpha), clamp(dot(n, v), 0.0, 1.0));
    vec3 f0 = mix(vec3(dielectric_f0), albedo, metallic);
    vec3 once = max(f0 * integral.x + integral.y, 0.0);
    float lost = 1.0 - integral.x - integral.y;
    vec3 mean_fresnel = f0 + (1.0 - f0) / 21.0;
    vec3 later = once * mean_fresnel * lost / (1.0 - mean_fresnel * lost);
    vec3 diffuse = albedo * (1.0 - metallic) * (1.0 - once - later);

    // A rough lobe leans from the mirror direction towards the normal.
    vec3 direction = cube_direction(mix(reflect(-v, n), n, alpha * alpha));
    float level = log2(alpha * textureSize(glossy_cube, 0).x / 4.0);
    return once * in_working_space(textureLod(glossy_cube, direction, level).rgb) + (later + diffuse) * sky_light(n);
}
