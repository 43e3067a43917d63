package particlehistory

import (
	"context"
	"errors"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/testing/playtest"
)

func lifeOf(t *testing.T, text string, recording *inputreplay.Recording, emitter int, id uint64) History {
	t.Helper()
	life, err := Of(t.Context(), playtest.Compile(t, "{fixedTimeStep: 0.125, duration: 4, "+text+"}"), recording, emitter, id, 4)
	if err != nil {
		t.Fatal(err)
	}
	return life
}

func TestAHistoryTellsWhatGaveBirthAndWhen(t *testing.T) {
	const mixed = `emitters: [{name: a, lifetime: 1, rate: 2, bursts: [{time: 0.25, count: 2}, {time: 1, count: 1}, {trigger: hit, count: 1}]}]`
	hit := new(inputreplay.Recording).With(inputreplay.Event{Step: 9, Kind: inputreplay.Trigger, Name: "hit"})
	for name, c := range map[string]struct {
		id      uint64
		source  engine.BirthCause
		step    int64
		burst   int
		trigger string
	}{
		"the first burst":                 {1, engine.BornInBurst, 2, 0, ""},
		"the rate":                        {2, engine.BornByRate, 4, 0, ""},
		"the rate, in a burst's own step": {3, engine.BornByRate, 8, 0, ""},
		"the second burst":                {4, engine.BornInBurst, 8, 1, ""},
		"a trigger":                       {5, engine.BornInBurst, 10, 2, "hit"},
		"nothing":                         {99, engine.NotBorn, 0, 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			life := lifeOf(t, mixed, hit, 0, c.id)
			playtest.Equal(t, "source", life.Source, c.source)
			playtest.Equal(t, "step", life.Born, c.step)
			playtest.Equal(t, "burst", life.Burst, c.burst)
			playtest.Equal(t, "trigger", life.Trigger, c.trigger)
		})
	}
}

func TestAHistoryTellsOfABirthByDistance(t *testing.T) {
	life := lifeOf(t, `emitters: [{name: a, rate: 0, ratePerUnit: 1}]`, new(inputreplay.Recording).Along(straightPath(0.25, 20)), 0, 1)
	playtest.Equal(t, "source", life.Source, engine.BornByDistance)
	playtest.Equal(t, "step", life.Born, 8)
	playtest.Within(t, "birthplace", life.Path[0].Position.X, 2, 1e-4)
}

func TestAHistoryNamesTheParent(t *testing.T) {
	life := lifeOf(t, `emitters: [{name: shell, rate: 2, lifetime: 1, subEmitters: [{emitter: pop, event: death, count: 3}]}, {name: pop, rate: 0}]`, new(inputreplay.Recording), 1, 7)
	playtest.Equal(t, "source", life.Source, engine.BornOfParent)
	playtest.Equal(t, "event", life.Parent+" "+string(life.Event), "shell death")
	playtest.Equal(t, "parent", life.ParentID, 2)
	playtest.Equal(t, "step", life.Born, 20)
}

func TestAHistoryFollowsAChainOfLivingParents(t *testing.T) {
	const chain = `emitters: [
{name: rocket, rate: 2, lifetime: 2, speed: 1, subEmitters: [{emitter: fin, event: life, follow: true, dieWithParent: true}]},
{name: fin, bursts: [{count: 2}], position: {x: 3}, lifetime: 9, subEmitters: [{emitter: spark, event: life}]},
{name: spark, bursts: [{time: 0.25, count: 1}], lifetime: 9}]`
	spark := lifeOf(t, chain, new(inputreplay.Recording), 2, 3)
	playtest.Equal(t, "the spark's parent", spark.Parent+" "+string(spark.Event), "fin life")
	playtest.Equal(t, "its id", spark.ParentID, 3)
	playtest.Equal(t, "orphaned", spark.Orphaned, 24)
	fin := lifeOf(t, chain, new(inputreplay.Recording), 1, spark.ParentID)
	playtest.Equal(t, "the fin's parent", fin.ParentID, 1)
	playtest.Equal(t, "ending", fin.Ending, engine.DiedWithParent)
	playtest.Equal(t, "step", fin.Died, 24)
	playtest.Equal(t, "points, with those of its birth and death", len(fin.Path), 16+2)
	for _, at := range fin.Path {
		playtest.Within(t, "x", at.Position.X, 3, 1e-4)
		playtest.Within(t, "height", at.Position.Y, at.Time-1, 1e-4)
	}
}

func TestAHistoryTellsHowALifeEnds(t *testing.T) {
	// Born in step 2, it rises a quarter of a unit in each step.
	const riser = `emitters: [{name: a, rate: 0, speed: 2, bursts: [{time: 0.25, count: 1, interval: 1, cycles: 2}], `
	for name, c := range map[string]struct {
		settings string
		ending   engine.DeathCause
		step     int64
		height   float64
	}{
		"old age":       {`lifetime: 1.5`, engine.DiedOfAge, 14, 3},
		"past the end":  {`lifetime: 5`, engine.DiedOfAge, 42, 10},
		"a collision":   {`lifetime: 3, colliders: [{type: plane, position: {x: 0, y: 1.1}, normal: {x: 0, y: -1}, kill: true}]`, engine.DiedInCollision, 7, 1.1},
		"a kill radius": {`lifetime: 3, forces: [{type: radial, strength: 0, position: {x: 0, y: 1.2}, killRadius: 0.1}]`, engine.DiedInKillRadius, 7, 1.2},
		"replacement":   {`lifetime: 3, capacity: 1`, engine.DiedByReplacement, 10, 1.75},
		"never":         {`lifetime: infinite`, engine.NotDead, 0, 7.5},
	} {
		t.Run(name, func(t *testing.T) {
			life := lifeOf(t, riser+c.settings+"}]", new(inputreplay.Recording), 0, 0)
			playtest.Equal(t, "ending", life.Ending, c.ending)
			playtest.Equal(t, "step", life.Died, c.step)
			playtest.Within(t, "last height", life.Path[len(life.Path)-1].Position.Y, c.height, 1e-3)
			for _, at := range life.Path {
				playtest.Within(t, "height", at.Position.Y, 2*(at.Time-0.25), 1e-3)
			}
		})
	}
}

func TestALongPathIsThinnedAndStillWhole(t *testing.T) {
	life, err := Of(t.Context(), playtest.Compile(t, `{emitters: [{name: a, rate: 0, speed: 1, lifetime: 50, bursts: [{time: 0, count: 1}]}]}`), new(inputreplay.Recording), 0, 0, 1)
	if err != nil || len(life.Path) > maxPoints || len(life.Path) < maxPoints/2 {
		t.Fatal(len(life.Path), err)
	}
	playtest.Within(t, "last height", life.Path[len(life.Path)-1].Position.Y, 50, 0.05)
}

func TestAHistoryCanBeAbandoned(t *testing.T) {
	ctx, abandon := context.WithCancel(t.Context())
	abandon()
	if _, err := Of(ctx, playtest.Compile(t, `{emitters: [{name: a}]}`), new(inputreplay.Recording), 0, 0, 1); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func straightPath(length float32, steps int) []engine.Transform {
	path := make([]engine.Transform, steps)
	for i := range path {
		path[i].Position.X = length * float32(i)
	}
	return path
}
