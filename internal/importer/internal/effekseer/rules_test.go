package effekseer

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

func TestAKillPlaneKillsTheSideThatItsAxisPointsTo(t *testing.T) {
	for _, c := range []struct {
		axis, along, speed string
		want               int
	}{{"0", "X", "0.1", 0}, {"1", "X", "0.1", 1}, {"3", "Y", "-0.1", 0}, {"2", "Y", "-0.1", 1}, {"5", "Z", "-0.1", 0}} {
		d := imported(t, "1.70", alone(moving(c.along, c.speed)+"KillRulesValues{Type=2 PlaneAxis="+c.axis+"}"))
		if before, after := len(alive(t, d, "n", 8)), len(alive(t, d, "n", 13)); before != 1 || after != c.want {
			t.Errorf("%+v leaves %d, then %d", c, before, after)
		}
	}
}

func TestCollisionKeysOfVersion18(t *testing.T) {
	d := imported(t, "1.80", alone("CollisionsValues{IsGroundCollisionEnabled=True Height=-2 IsSceneCollisionEnabled=True}"))
	if got := d.Effect.Emitters[0].Colliders; len(got) != 1 || got[0].Position.Y.Min != -2 || !drafttest.Reported(d, "Collisions") {
		t.Errorf("got %v and %v", got, d.Notes)
	}
}

func TestTheSecondByteNumbersATrigger(t *testing.T) {
	for value, want := range map[string]string{"1": "trigger0", "257": "trigger1", "769": "trigger3"} {
		d := imported(t, "1.70", alone("CommonValues{TriggerParam{ToStartGeneration="+value+"}}"))
		wantLook(t, "the trigger", d.Effect.Emitters[0].Bursts[0].Trigger, want)
	}
}

func TestGPUParticlesCountFrames(t *testing.T) {
	d := imported(t, "1.80", alone(unseen+"GpuParticles{Enabled=True Force{Gravity{Y=-0.01}}}"))
	wantNearLook(t, "the gravity", d.Effect.Emitters[len(d.Effect.Emitters)-1].Gravity.Y.Min, -36)
	d = imported(t, "1.80", alone("GpuParticles{Enabled=True Basic{EmitPerFrame=0}}"))
	wantLook(t, "the emitters, with none each frame", len(d.Effect.Emitters), 1)
}

func TestTheFlipChanceIsAPercentage(t *testing.T) {
	_, e := lookOf(t, "1.80", "RendererCommonValues{ColorTexture=a.png UVFlipHorizontalProbability=25}")
	wantLook(t, "the chance", e.FlipX, 0.25)
}

func TestACrescentFadesByDegreesAndItsStartComesFirst(t *testing.T) {
	// The mask has a texel for each of these 127 degrees.
	for fades, alphas := range map[string]map[int]float64{
		"StartingFade=20 EndingFade=40":  {0: 0, 10: 0.5, 50: 1, 117: 0.25, 127: 0},
		"StartingFade=100 EndingFade=90": {90: 0.9, 109: 0.2},
		"EndingFade=40":                  {0: 1, 107: 0.5},
		"StartingFade=20":                {0: 0, 127: 1},
	} {
		d, e := lookOf(t, "1.70", "DrawingValues{Type=4 Ring{RingShape{Type=1 Crescent{EndingAngle_Fixed=127 "+fades+"}}}}")
		for x, want := range alphas {
			wantNearLook(t, fades, float64(pixelOf(t, d, e.Material.Mask.Texture, x, 0).A)/255, want)
		}
	}
}

func TestAParentsDeathOrCollisionIsATrigger(t *testing.T) {
	// The parent sinks through the ground at frame 10, and dies at frame 30.
	for trigger, counts := range map[string]map[float64]int{"2": {25: 0, 35: 3, 125: 3}, "3": {5: 0, 15: 3}} {
		d := imported(t, "1.80", "Node{Name=p CommonValues{"+is("Life", "30")+"} "+moving("Y", "-0.1")+"CollisionsValues{IsGroundCollisionEnabled=True Height=-1} "+
			"Children{Node{Name=c CommonValues{MaxGeneration{Value=9} Generation{Timing=1 Trigger="+trigger+" "+is("TriggerCount", "3")+"}}}}}")
		for frame, want := range counts {
			if got := len(alive(t, d, "c", frame)); got != want {
				t.Errorf("trigger %s gives %d at frame %g, want %d", trigger, got, frame, want)
			}
		}
	}
}
