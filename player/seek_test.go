package player

import (
	"fmt"
	"runtime"
	"testing"
)

func TestSeekingForwardsKeepsEveryInputWithOrWithoutAFixedStep(t *testing.T) {
	const text = `{fixedTimeStep: %s, loop: true, duration: 4, hold: {start: 0, end: 1, skip: true}, emitters: [
		{name: stream, rate: 10},
		{name: triggered, lifetime: 20, bursts: [{trigger: go, count: 7}]},
		{name: outro, lifetime: 20, bursts: [{time: 2, count: 3}]},
		{name: wake, lifetime: 20, ratePerUnit: 1}]}`
	for name, c := range map[string]struct {
		inputs func(*Instance)
		// want counts the stream, the triggered, the outro and the wake.
		want [4]int
	}{
		"trigger, then stop": {func(in *Instance) { in.Trigger("go"); in.Advance(0.03); in.Stop() }, [4]int{0, 7, 0, 0}},
		"a pending trigger":  {func(in *Instance) { in.Trigger("go") }, [4]int{10, 7, 0, 0}},
		"release":            {(*Instance).Release, [4]int{10, 0, 3, 0}},
		"kill":               {func(in *Instance) { in.Trigger("go"); in.Advance(0.03); in.Kill() }, [4]int{}},
		"moves":              {func(in *Instance) { in.MoveTo(2.25, 0, 0); in.Advance(0.03); in.MoveTo(5.5, 0, 0) }, [4]int{10, 0, 0, 5}},
	} {
		for _, timeStep := range []string{"1/60", "off"} {
			for _, tick := range []float64{0.007, step, 0.11} {
				t.Run(fmt.Sprint(name, "/", timeStep, "/", tick), func(t *testing.T) {
					in := start(t, fmt.Sprintf(text, timeStep))
					for in.Time() < 0.5 {
						in.Advance(tick)
					}
					c.inputs(in)
					equal(t, "arrived", in.Seek(in.Time()), true)
					equal(t, "arrived", in.Seek(3), true)
					near(t, "time", in.Time(), 3, 1e-9)
					got := [4]int{in.CountOf("stream"), in.CountOf("triggered"), in.CountOf("outro"), in.CountOf("wake")}
					equal(t, "counts", got, c.want)
				})
			}
		}
	}
}

func TestSeekingBackWithoutAFixedStepReplaysInWholeSteps(t *testing.T) {
	fx := load(t, `{fixedTimeStep: off, emitters: [{name: a, rate: 50, speed: [1, 2], bursts: [{trigger: go}]}]}`)
	for _, time := range []float64{0, 0.5, 1.002} {
		in, fresh := fx.Play(), fx.Play()
		in.Trigger("go")
		for range 201 {
			in.Advance(0.005)
		}
		in.Seek(time)
		fresh.Seek(time)
		equal(t, "checksum", in.Checksum(), fresh.Checksum())
	}
}

func heapBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// memoryKept gives the heap that an instance holds after a game has used it.
func memoryKept(fx *Effect, use func(*Instance)) int {
	before := heapBytes()
	in := fx.Play()
	use(in)
	defer runtime.KeepAlive(in)
	return heapBytes() - before
}

func TestSkippingAheadKeepsAboutTheMemoryThatPlayingDoes(t *testing.T) {
	fx := load(t, `{loop: true, emitters: [{name: a, rate: 5000, capacity: 6000, speed: [1, 2]}]}`)
	played := memoryKept(fx, func(in *Instance) { run(in, 60) })
	if sought := memoryKept(fx, func(in *Instance) { in.Seek(60) }); sought > 2*played {
		t.Errorf("%d bytes after Seek, and %d after playing", sought, played)
	}
}

func BenchmarkMemoryOfACampfire(b *testing.B) {
	fx := load(b, presetText(b, "campfire"))
	for name, use := range map[string]func(*Instance, float64){
		"played":  func(in *Instance, time float64) { run(in, time) },
		"sought":  func(in *Instance, time float64) { in.Seek(time) },
		"rewound": func(in *Instance, time float64) { in.Seek(time); in.Seek(time - 1) },
	} {
		for _, time := range []float64{60, 600} {
			b.Run(fmt.Sprint(name, "/", time, "s"), func(b *testing.B) {
				kept := 0
				for b.Loop() {
					kept = memoryKept(fx, func(in *Instance) { use(in, time) })
				}
				b.ReportMetric(float64(kept)/1e6, "MB-kept")
			})
		}
	}
}
