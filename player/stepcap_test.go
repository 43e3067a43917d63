package player

import "testing"

func TestShortStepsKeepUpWithTheGame(t *testing.T) {
	for _, length := range []string{"0.0005", "0.001", "1/240", "1/60"} {
		in := start(t, `{loop: true, fixedTimeStep: `+length+`, emitters: [{name: a, rate: 100}]}`)
		run(in, 10)
		near(t, length+": time played", in.Time(), 10, 1e-6)
		in.Advance(1)
		near(t, length+": time played of a hitch", in.Time()-10, 8.0/60, 0.001)
	}
}

func TestACapOnStepsThatIsWrittenHolds(t *testing.T) {
	in := start(t, `{fixedTimeStep: 0.001, maxStepsPerTick: 8, emitters: [{name: a, rate: 100}]}`)
	in.Advance(1)
	near(t, "time played", in.Time(), 0.008, 1e-9)
}
