package unity

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

func TestBirthsKeepToEachSystemsClock(t *testing.T) {
	const (
		steady  = " EmissionModule.m_BurstCount=0 EmissionModule.rateOverTime=10 "
		bursts  = " EmissionModule.m_Bursts.0.countCurve=3 "
		oldForm = " EmissionModule.m_Bursts=[] serializedVersion=4 "
		// beside is a loop of 1 second, which the effect then keeps to.
		beside = "looping=1 lengthInSec=1"
	)
	for name, c := range map[string]struct {
		settings, other string
		// births are those so far, by the time.
		births map[float64]float64
	}{
		"rate":               {steady + "lengthInSec=2", "", map[float64]float64{1.05: 10, 4: 20}},
		"delay":              {steady + "lengthInSec=2 startDelay=1", "", map[float64]float64{0.9: 0, 2.05: 10, 4: 20}},
		"speed":              {steady + "lengthInSec=2 startDelay=1 simulationSpeed=2", "", map[float64]float64{0.45: 0, 1.02: 10, 4: 20}},
		"rate over time":     {steady + "lengthInSec=2 EmissionModule.rateOverTime=0>20.5", "", map[float64]float64{1: 5, 4: 20}},
		"cycles":             {bursts + "EmissionModule.m_Bursts.0.cycleCount=3 EmissionModule.m_Bursts.0.repeatInterval=0.5", "", map[float64]float64{0.7: 6, 4: 9}},
		"endless cycles":     {bursts + "lengthInSec=2 EmissionModule.m_Bursts.0.cycleCount=0 EmissionModule.m_Bursts.0.repeatInterval=0.5", "", map[float64]float64{4: 12}},
		"a shorter loop":     {bursts + "looping=1 lengthInSec=0.4", beside, map[float64]float64{0.3: 3, 1.1: 9, 2.3: 18}},
		"a loop waits once":  {bursts + "looping=1 lengthInSec=0.4 startDelay=0.5", beside, map[float64]float64{0.4: 0, 0.6: 3, 1.4: 9, 3.4: 24}},
		"a late fast loop":   {bursts + "looping=1 lengthInSec=0.8 startDelay=3 simulationSpeed=2", beside, map[float64]float64{1.4: 0, 1.6: 3, 2.4: 9}},
		"once beside a loop": {bursts + "lengthInSec=0.5 startDelay=0.25", beside, map[float64]float64{0.2: 0, 0.3: 3, 4.5: 3}},
		"once, past a lap":   {steady + "lengthInSec=2.55", beside, map[float64]float64{4.5: 25}},
		"old rate":           {oldForm + "EmissionModule.rate=10 speed=2", "", map[float64]float64{1.02: 20}},
		"old bursts":         {oldForm + "EmissionModule.m_BurstCount=1 EmissionModule.cnt0=7 EmissionModule.time0=1 EmissionModule.cnt1=30", "", map[float64]float64{0.9: 0, 2: 7}},
		"max particles":      {crowd + "InitialModule.maxNumParticles=12", "", map[float64]float64{1: 12}},
	} {
		d := shuriken(t, c.other, c.settings)
		for time, want := range c.births {
			state := stateOf(t, d, "s1", time)
			wantNumber(t, name, float64(state.Spawned), want, 0)
		}
	}
}

func TestPrewarmStartsOneLoopIn(t *testing.T) {
	d := shuriken(t, "looping=1 prewarm=1 lengthInSec=2 startDelay=1 EmissionModule.m_BurstCount=0 EmissionModule.rateOverTime=10")
	wantNumber(t, "particles at the start", float64(stateOf(t, d, "s0", 0).Count), 20, 1)
}

func TestCapacityHoldsAllThatIsBorn(t *testing.T) {
	d := shuriken(t, "looping=1 lengthInSec=1 InitialModule.startLifetime=2.5 EmissionModule.rateOverTime=20 EmissionModule.m_Bursts.0.countCurve=10")
	wantNumber(t, "particles", float64(stateOf(t, d, "s0", 5.3).Count), 20*2.5+3*10, 1)
	wantNumber(t, "capacity", float64(d.Effect.Emitters[0].Capacity), 80, 3)
}

func TestSubEmittersPlayOnlyForTheirParents(t *testing.T) {
	const parent = "InitialModule.startLifetime=1 InitialModule.startSpeed=2 EmissionModule.m_Bursts.0.countCurve=2 "
	const child = "EmissionModule.m_Bursts.0.countCurve=3 EmissionModule.rateOverTime=10.5 T.m_LocalPosition=5,5,5 "
	const link = "SubModule.subEmitters.0.emitter.fileID=13 SubModule.subEmitters.0.type="
	for name, c := range map[string]struct {
		link, child  string
		early, total float64
	}{
		"birth":         {link + "0", "", 2 * (3 + 5), 2 * (3 + 10)},
		"short birth":   {link + "0", "lengthInSec=0.5", 2 * (3 + 5), 2 * (3 + 5)},
		"looping birth": {link + "0", "lengthInSec=0.4 looping=1", 2 * (6 + 5), 2 * (9 + 10)},
		"fast birth":    {link + "0", "simulationSpeed=2 EmissionModule.rateOverTime=5.25", 2 * (3 + 5), 2 * (3 + 10)},
		"death":         {link + "2", "", 0, 2 * 3},
		"old death":     {"SubModule.subEmitterDeath.fileID=13", "", 0, 2 * 3},
	} {
		d := shuriken(t, parent+c.link, child+c.child)
		wantNumber(t, name+", early", float64(stateOf(t, d, "s1", 0.55).Count), c.early, 0)
		wantNumber(t, name, float64(stateOf(t, d, "s1", 1.5).Count), c.total, 0)
	}
	for _, space := range []string{" moveWithTransform=0", " moveWithTransform=1"} {
		d := shuriken(t, facingEast+parent+link+"2", child+"InitialModule.startSpeed=1"+space)
		wantVec(t, "a child"+space, drawnQuads(t, d, 2)[0].centre(), vec{3, 0, 0}, 0.06)
	}
	if d := shuriken(t, parent+link+"2 EmissionModule.m_BurstCount=0", child); stateOf(t, d, "s1", 1.5).Count == 0 || !drafttest.Reported(d, "s0: Emission") {
		t.Errorf("nothing stands in for the script that gives the only parent its births: %v", d.Notes)
	}
	if d := shuriken(t, parent+link+"4", child); stateOf(t, d, "s1", 1.5).Count != 0 || !drafttest.Reported(d, "s1: Sub Emitters") {
		t.Errorf("a manual sub-emitter plays, or is not reported: %v", d.Notes)
	}
	if d := shuriken(t, link+"0", "SubModule.subEmitters.0.emitter.fileID=3"); !drafttest.Reported(d, "Sub Emitters") {
		t.Errorf("a circle of sub-emitters is not reported: %v", d.Notes)
	}
}
