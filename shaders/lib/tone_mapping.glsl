//@ needs tone_mapping

uniform float exposure = 0.0;     //@ range(-8, 8) "Stops of brightness, before tone mapping"
uniform bool tone_mapping = true; //@ "Khronos PBR Neutral; without it bright colours are clipped"

//@ fragment
// Khronos PBR Neutral: colours up to the knee are kept, and brighter ones bend towards white.
vec3 tone_map(vec3 radiance) {
    vec3 color = radiance * exp2(exposure);
    if (!tone_mapping) return color;
    const float f90 = 0.04, knee = 0.8 - f90, desaturation = 0.15;
    float darkest = min(color.r, min(color.g, color.b));
    color -= darkest < 2.0 * f90 ? darkest - darkest * darkest / (4.0 * f90) : f90;
    float peak = max(color.r, max(color.g, color.b));
    if (peak <= knee) return color;
    float bent_peak = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(bent_peak), color * bent_peak / peak, 1.0 / (desaturation * (peak - bent_peak) + 1.0));
}
