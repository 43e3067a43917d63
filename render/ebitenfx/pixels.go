package ebitenfx

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/player"
)

// Scaled is an effect, an instance, a pool or a world: anything that knows its size in pixels.
type Scaled interface{ PixelsPerUnit() float64 }

// ToWorld gives the place in an effect's world that is drawn at a pixel.
func ToWorld(fx Scaled, x, y float64) engine.Vec3 {
	scale := fx.PixelsPerUnit()
	return engine.Vec3{X: float32(x / scale), Y: float32(-y / scale)}
}

// ToPixel gives where a place in an effect's world is drawn, such as that of an event.
func ToPixel(fx Scaled, point engine.Vec3) (x, y float64) {
	scale := fx.PixelsPerUnit()
	return float64(point.X) * scale, -float64(point.Y) * scale
}

// At starts an instance at a pixel.
func At(fx Scaled, x, y float64) player.Option {
	point := ToWorld(fx, x, y)
	return player.At(point.X, point.Y, 0)
}

// Transform gives a place at a pixel, turned clockwise by an angle in radians, as by GeoM.Rotate.
// It is for [player.Placed], Move and [player.Handle.Attach].
func Transform(fx Scaled, x, y, angle float64) engine.Transform {
	sin, cos := exact.SinCos(-angle / 2 / exact.Turn)
	return engine.Transform{Position: ToWorld(fx, x, y), Orientation: engine.Orientation{Z: sin, W: cos}}
}

// MoveTo is [player.Instance.MoveTo] for a pixel.
func MoveTo(in *player.Instance, x, y float64) {
	point := ToWorld(in, x, y)
	in.MoveTo(point.X, point.Y, 0)
}

// TeleportTo is [player.Instance.TeleportTo] for a pixel.
func TeleportTo(in *player.Instance, x, y float64) {
	point := ToWorld(in, x, y)
	in.TeleportTo(point.X, point.Y, 0)
}
