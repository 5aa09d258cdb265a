// Colours are premultiplied. Only texels whose alpha lies within "alphas" are drawn; "ink", if any, replaces them.
uniform sampler2D picture;
uniform bool textured;
uniform bool lit;
uniform vec4 tint;
uniform vec4 ink;
uniform vec2 alphas;
uniform float flash;

in vec3 normal;
in vec2 uv;

out vec4 result;

void main() {
    vec4 colour = tint * (textured ? texture(picture, uv) : vec4(1.0));
    if (colour.a < alphas.x || colour.a >= alphas.y) discard;
    if (lit) {
        float light = 0.25 + max(0.0, dot(normal / max(length(normal), 1e-20), normalize(vec3(0.4, 0.8, 0.4))));
        colour = vec4(colour.rgb / colour.a * min(1.0, light), 1.0);
    }
    result = ink.a > 0.0 ? ink : vec4(mix(colour.rgb, colour.aaa, flash), colour.a);
}
