package curveplot

import (
	"image"
	"math"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestLineIsSmoothAtTheDevicesPixelSize(t *testing.T) {
	test.NewTempApp(t)
	thumbnail := NewThumbnail(nil)
	thumbnail.SetCurves(curves.Even(curves.Linear, 0, 1))
	thumbnail.raster.Resize(fyne.NewSize(100, 20))
	for _, scale := range []int{1, 2} {
		picture := thumbnail.raster.Generator(100*scale, 20*scale).(*image.RGBA)
		var column []uint8
		covered := 0.0
		for y := range 20 * scale {
			column = append(column, picture.RGBAAt(50*scale, y).A)
			covered += float64(column[y]) / 255
		}
		partly := slices.ContainsFunc(column, func(alpha uint8) bool { return alpha > 20 && alpha < 235 })
		if want := 1.4 * float64(scale); math.Abs(covered-want) > 0.1 || !partly {
			t.Errorf("at %d×: a column holds %v, want %v pixels of line with soft edges", scale, column, want)
		}
	}
}

func TestOnlyTheThumbnailOfAnAxisIsLettered(t *testing.T) {
	test.NewTempApp(t)
	fx := &effect.Effect{Emitters: []effect.Emitter{decl.New[effect.Emitter]()}}
	for path, want := range map[decl.Path]string{"emitters[0].orientationOverTime.z": "z", "emitters[0].sizeOverLife": ""} {
		thumbnail := NewThumbnail(nil)
		thumbnail.SetSetting(fx, path, curves.Curve{})
		if thumbnail.letter != want {
			t.Errorf("%s is lettered %q, want %q", path, thumbnail.letter, want)
		}
	}
}
