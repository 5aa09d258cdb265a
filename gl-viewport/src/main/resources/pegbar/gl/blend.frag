// Blends a group onto the saved picture under it, by the formulas of Blend.
uniform sampler2D group;
uniform sampler2D aside;
uniform ivec2 corner;

out vec4 result;

vec4 term(vec4 s, vec4 sa, vec4 d, vec4 da) {
    vec4 own = product(s, da);
    vec4 other = product(d, sa);
#if ADD
    return min(product(sa, da), own + other);
#elif SUBTRACT
    return max(vec4(0.0), other - own);
#elif MULTIPLY
    return product(s, d);
#elif SCREEN
    return own + other - product(s, d);
#elif DARKEN
    return min(own, other);
#elif LIGHTEN
    return max(own, other);
#elif DIFFERENCE
    return abs(own - other);
#elif OVERLAY || HARD_LIGHT
    bvec4 dark = OVERLAY == 1 ? lessThanEqual(2.0 * d, da) : lessThanEqual(2.0 * s, sa);
    return mix(product(sa, da) - 2.0 * product(sa - s, da - d), 2.0 * product(s, d), dark);
#else
    return product(sa, da) - other;
#endif
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 s = bytes(texelFetch(group, at, 0));
    vec4 d = bytes(texelFetch(aside, at - corner, 0));
#if NORMAL
    vec4 colour = min(s + product(d, 255.0 - s.aaaa), 255.0);
#elif ERASE
    vec4 colour = product(d, 255.0 - s.aaaa);
#elif MASK
    vec4 colour = product(d, s.aaaa);
#else
    float alpha = s.a + product(d, 255.0 - s.aaaa).a;
    vec4 top = min(s, s.aaaa);
    vec4 under = min(d, d.aaaa);
    vec4 sum = product(top, 255.0 - d.aaaa) + product(under, 255.0 - s.aaaa) + term(top, s.aaaa, under, d.aaaa);
    vec4 colour = s.a == 0.0 ? d : vec4(clamp(sum.rgb, 0.0, alpha), alpha);
#endif
    result = colour / 255.0;
}
