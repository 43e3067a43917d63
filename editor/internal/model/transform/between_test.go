package transform

import "testing"

func TestBothCurvesAndGradientsOfAMixFollowTheWholeEffect(t *testing.T) {
	fx := parse(t, `emitters: [{name: a, tint: "#f00", velocityOverLife: {x: {between: [1, 3]}}, colorOverLife: {between: ["#fff", "#f00"]}}]`)
	scaled, _ := Scale(fx, 2)
	retimed, _ := Retime(fx, 2)
	for want, got := range map[float64]float64{
		6: scaled.Emitters[0].VelocityOverLife.X.MixAt(0, 1), 1.5: retimed.Emitters[0].VelocityOverLife.X.MixAt(0, 1), 3: fx.Emitters[0].VelocityOverLife.X.MixAt(0, 1),
	} {
		if got != want {
			t.Errorf("the second curve is %v, want %v", got, want)
		}
	}
	shifted := &ShiftHue(fx, 90).Emitters[0]
	if got := shifted.ColorOverLife.Other.At(0); got != shifted.Tint.From || fx.Emitters[0].ColorOverLife.Other.At(0) != fx.Emitters[0].Tint.From {
		t.Errorf("the second gradient became %v, and the tint %v", got, shifted.Tint.From)
	}
}
