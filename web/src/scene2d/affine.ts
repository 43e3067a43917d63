/** Takes (x, y) to (a·x + c·y + tx, b·x + d·y + ty). The matrices of PixiJS and Phaser both fit. */
export interface Affine {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

/** A point in pixels, with Y down. */
export interface Pixel {
  x: number;
  y: number;
}

export function scaling(x: number, y: number): Affine {
  return { a: x, b: 0, c: 0, d: y, tx: 0, ty: 0 };
}

export function translation(x: number, y: number): Affine {
  return { a: 1, b: 0, c: 0, d: 1, tx: x, ty: y };
}

/** Gives the product, which applies the last transform first. */
export function multiply(...transforms: [Affine, ...Affine[]]): Affine {
  return transforms.reduce((m, n) => ({
    a: m.a * n.a + m.c * n.b,
    b: m.b * n.a + m.d * n.b,
    c: m.a * n.c + m.c * n.d,
    d: m.b * n.c + m.d * n.d,
    tx: m.a * n.tx + m.c * n.ty + m.tx,
    ty: m.b * n.tx + m.d * n.ty + m.ty,
  }));
}

export function determinant(m: Affine): number {
  return m.a * m.d - m.b * m.c;
}

export function isInvertible(m: Affine): boolean {
  return determinant(m) !== 0 && Number.isFinite(determinant(m) + m.tx + m.ty);
}

export function invert(m: Affine): Affine {
  const area = determinant(m);
  return {
    a: m.d / area,
    b: -m.b / area,
    c: -m.c / area,
    d: m.a / area,
    tx: (m.c * m.ty - m.d * m.tx) / area,
    ty: (m.b * m.tx - m.a * m.ty) / area,
  };
}
