/** Sets a blend by its number in a command: a render.Blend, then the sum of all four channels, then a bloom's level. */
export function useBlend(gl: WebGL2RenderingContext, blend: number): void {
  const subtract = 4;
  const opaque = 5;
  if (blend === opaque) {
    gl.disable(gl.BLEND);
    return;
  }
  gl.enable(gl.BLEND);
  gl.blendEquationSeparate(blend === subtract ? gl.FUNC_REVERSE_SUBTRACT : gl.FUNC_ADD, gl.FUNC_ADD);
  switch (blend) {
    case 0: // alpha
      gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      break;
    case 2: // multiply
      gl.blendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
      break;
    case 3: // screen
      gl.blendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_COLOR, gl.ZERO, gl.ONE);
      break;
    case 6: // sum
      gl.blendFunc(gl.ONE, gl.ONE);
      break;
    case 7: // level
      gl.blendFuncSeparate(gl.ONE, gl.SRC_ALPHA, gl.ZERO, gl.ONE);
      break;
    default: // additive and subtract
      gl.blendFuncSeparate(gl.ONE, gl.ONE, gl.ZERO, gl.ONE);
  }
}
