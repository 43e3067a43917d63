package unity

import (
	"math"
	"testing"
)

// Each box bounds the births, in Unity's axes.
func TestShapesFillTheirBounds(t *testing.T) {
	const rim = " ShapeModule.radiusThickness=0 "
	for name, c := range map[string]struct {
		settings    string
		least, most vec
		// hole is how near the origin a birth can be.
		hole float64
	}{
		"sphere":           {"ShapeModule.type=0 ShapeModule.radius.value=2" + rim, vec{-2, -2, -2}, vec{2, 2, 2}, 2},
		"old sphere shell": {"ShapeModule.type=1 ShapeModule.radius=2", vec{-2, -2, -2}, vec{2, 2, 2}, 2},
		"oval":             {"ShapeModule.type=0 ShapeModule.m_Scale=1,2,3" + rim + facingEast, vec{-3, -2, -1}, vec{3, 2, 1}, 1},
		"hemisphere":       {"ShapeModule.type=2" + rim, vec{-1, -1, 0}, vec{1, 1, 1}, 1},
		"cone's arc":       {"ShapeModule.type=4 ShapeModule.arc.value=90" + rim, vec{0, 0, 0}, vec{1, 1, 0}, 1},
		"cone volume":      {"ShapeModule.type=8 ShapeModule.angle=0 ShapeModule.length=3" + rim, vec{-1, -1, 0}, vec{1, 1, 3}, 1},
		"box":              {"ShapeModule.type=5 ShapeModule.m_Scale=2,4,6 T.m_LocalScale=2,1,1" + upright, vec{-2, -3, -2}, vec{2, 3, 2}, 0},
		"old box":          {"ShapeModule.type=5 ShapeModule.boxX=2 ShapeModule.boxY=4 ShapeModule.boxZ=6", vec{-1, -2, -3}, vec{1, 2, 3}, 0},
		"box shell":        {"ShapeModule.type=15 ShapeModule.m_Scale=2,4,6", vec{-1, -2, -3}, vec{1, 2, 3}, 1},
		"circle's arc":     {"ShapeModule.type=10 ShapeModule.arc.value=90" + rim, vec{0, 0, 0}, vec{1, 1, 0}, 1},
		"mirrored arc":     {"ShapeModule.type=10 ShapeModule.arc.value=90 T.m_LocalScale=-1,1,1" + rim, vec{-1, 0, 0}, vec{0, 1, 0}, 1},
		"mirrored cone":    {"ShapeModule.type=4 ShapeModule.arc.value=90 T.m_LocalScale=1,-1,1" + rim, vec{0, -1, 0}, vec{1, 0, 0}, 1},
		"thick circle":     {"ShapeModule.type=10 ShapeModule.radiusThickness=0.25" + upright, vec{-1, 0, -1}, vec{1, 0, 1}, 0.75},
		"edge":             {"ShapeModule.type=12 ShapeModule.radius.value=2", vec{-2, 0, 0}, vec{2, 0, 0}, 0},
		"donut":            {"ShapeModule.type=17 ShapeModule.donutRadius=0.5" + rim, vec{-1.5, -1.5, -0.5}, vec{1.5, 1.5, 0.5}, 0.5},
		"rectangle":        {"ShapeModule.type=18 ShapeModule.m_Scale=2,4,6", vec{-1, -2, 0}, vec{1, 2, 0}, 0},
	} {
		for _, space := range []string{" moveWithTransform=0", " moveWithTransform=1"} {
			least, most, hole := vec{9, 9, 9}, vec{-9, -9, -9}, 9.0
			for _, q := range drawnQuads(t, shuriken(t, crowd+c.settings+space), 0.1) {
				for i, x := range q.centre() {
					least[i], most[i] = min(least[i], x), max(most[i], x)
				}
				hole = min(hole, q.centre().length())
			}
			wantVec(t, name+space+": the least", least, c.least, 0.1)
			wantVec(t, name+space+": the most", most, c.most, 0.1)
			if hole < c.hole-1e-3 {
				t.Errorf("%s%s: a birth is %g from the origin, want at least %g", name, space, hole, c.hole)
			}
		}
	}
}

func TestAConesRimLeansByItsAngle(t *testing.T) {
	d := shuriken(t, crowd+upright+"InitialModule.startSpeed=2 ShapeModule.type=4 ShapeModule.angle=30 ShapeModule.radiusThickness=0")
	for _, q := range drawnQuads(t, d, 1)[:20] {
		at := q.centre()
		wantVec(t, "out and up", vec{math.Hypot(at[0], at[2]), at[1]}, vec{1 + 2*0.5, math.Sqrt(3)}, 0.01)
	}
}

func TestBurstSpreadSharesOutTheArc(t *testing.T) {
	d := shuriken(t, "EmissionModule.m_Bursts.0.countCurve=4 ShapeModule.type=10 ShapeModule.radiusThickness=0 ShapeModule.arc.value=360 ShapeModule.arc.mode=3")
	for i, q := range drawnQuads(t, d, 0.1) {
		sin, cos := math.Sincos(float64(i) * math.Pi / 2)
		wantVec(t, "a birth", q.centre(), vec{cos, sin, 0}, 0.01)
	}
}
