package settingsform

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func curveLines(b binding[curves.Curve]) []line {
	return thumbnailLines(b.withMenuItems(betweenItems(b)...).settingRef, b.get())
}

// betweenItems switch between one curve and a mix of two.
func betweenItems(b binding[curves.Curve]) []widgets.MenuItem {
	if b.setting.Single || b.mixed {
		return nil
	}
	return []widgets.MenuItem{{Label: "Between two curves", Help: curveplot.BetweenHelp, Checked: b.get().Other != nil, Action: func() {
		curve := b.get()
		if curve.Other == nil {
			curve = curveplot.WithOther(curve, curveplot.UnsetCurve(b.form.w.Effect(), b.path), b.setting)
		} else {
			curve.Other = nil
		}
		b.apply(curve)
	}}}
}

func axisCurvesLines(b binding[effect.AxisCurves]) []line {
	both := b.get()
	if b.mixed {
		return thumbnailLines(b.settingRef, both.X)
	}
	if both.PerAxis {
		b = b.withMenuItems(perAxisItem(true, func() { b.apply(effect.AxisCurves{X: both.X}) }))
		if both.Z.IsZero() {
			return thumbnailLines(b.settingRef, both.X, both.Y)
		}
		return thumbnailLines(b.settingRef, both.X, both.Y, both.Z)
	}
	b = b.withMenuItems(betweenItems(part(b, "x", func(a *effect.AxisCurves) *curves.Curve { return &a.X }))...)
	b = b.withMenuItems(perAxisItem(false, func() { b.apply(effect.AxisCurves{X: both.X, Y: both.X, PerAxis: true}) }))
	return thumbnailLines(b.settingRef, both.X)
}

// thumbnailLines gives a small picture of curves, which the curve panel edits once it is clicked.
func thumbnailLines(at settingRef, shown ...curves.Curve) []line {
	w := at.form.w
	picture := newCell(at, "Click to edit it in the curve panel.", func() *curveplot.Thumbnail {
		return curveplot.NewThumbnail(func() { w.ChooseCurve(at.path) })
	}, func(thumbnail *curveplot.Thumbnail) {
		chosen, _ := w.CurvePath()
		thumbnail.SetSetting(w.Effect(), at.path, shown...)
		thumbnail.Menu = at.labelMenu
		thumbnail.SetChosen(chosen == at.path)
	})
	if !at.mixed {
		return []line{at.line(picture)}
	}
	picture.help = "These curves differ. Click to edit that of " + at.emitter().OwnName() + " alone."
	return []line{at.line(picture, makeAlikeCell(at))}
}
