package settingsform

import (
	"math"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func timeStepLines(b binding[effect.TimeStep]) []line {
	usualSteps := []effect.TimeStep{1.0 / 10, 1.0 / 15, 1.0 / 30, 1.0 / 60, 1.0 / 120}
	if b.setting.MayBeOff {
		usualSteps = []effect.TimeStep{1.0 / 30, 1.0 / 60, 1.0 / 120, 1.0 / 240, 0}
	}
	menu := menuCell(b.settingRef, stepInWords(b.get()), func() []widgets.MenuItem {
		items := make([]widgets.MenuItem, len(usualSteps))
		for i, step := range usualSteps {
			items[i] = widgets.MenuItem{Label: stepInWords(step), Help: b.help(), Checked: step == b.get(), Action: func() { b.apply(step) }}
		}
		return items
	})
	if b.get() == 0 {
		return []line{b.line(menu)}
	}
	seconds := convert(b, func(step effect.TimeStep) float64 { return float64(step) }, func(_ effect.TimeStep, typed float64) effect.TimeStep {
		// A typed 1/90 has lost its last digits, and would be saved as a long decimal.
		if perSecond := math.Round(1 / typed); math.Abs(perSecond*typed-1) < 1e-12 {
			return effect.TimeStep(1 / perSecond)
		}
		return effect.TimeStep(typed)
	})
	seconds.settingRef = seconds.named("seconds")
	format := formatOf(b.setting)
	format.UsualMin, format.UsualMax = format.Min, 0.1
	return []line{b.line(menu, fieldCell(seconds, format, "Type any length, such as 1/90."))}
}

func stepInWords(step effect.TimeStep) string {
	switch text := step.String(); {
	case step == 0:
		return "Off"
	case strings.HasPrefix(text, "1/"):
		return text + " s"
	}
	return "Other"
}
