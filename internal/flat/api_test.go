package flat

import (
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"unsafe"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
)

const fountain = `version: 1
name: Fountain
parameters: [{name: flow, value: 100, max: 200}]
emitters:
  - name: drops
    rate: {param: flow}
    bursts: [{count: 5, trigger: splash}]
    colliders: [{type: plane, game: true}]
    events: [{name: dripped, event: birth}]
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func expectError(t *testing.T, err error, code Code, words string) {
	t.Helper()
	if e, ok := errors.AsType[*Error](err); !ok || e.Code != code || !strings.Contains(e.Message, words) {
		t.Errorf("got %#v, want code %d with %q", err, code, words)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func loaded() (*API, Handle) {
	a := new(API)
	return a, must(a.Load([]byte(fountain), "fountain.fx.yaml"))
}

func TestBadCallsSayWhatIsWrong(t *testing.T) {
	a, fx := loaded()
	in := must(a.Play(fx, PlayOptions{}))
	freed := must(a.Play(fx, PlayOptions{}))
	check(t, a.Free(freed), a.Free(freed))
	if next := must(a.Play(fx, PlayOptions{})); next == freed {
		t.Error("a freed handle came back")
	}
	tiles := must(a.NewTileMap(Grid{Spacing: 1, Columns: 2}, []float32{0, 1}))
	stranger := must(a.Play(must(a.Load([]byte(fountain), "")), PlayOptions{}))

	expectError(t, errorOf(a.Load([]byte("PK\x03\x04"), "a/cut.fxpack")), CodeLoad, "cut.fxpack")
	expectError(t, a.Advance(freed, 1), CodeFreed, "has been freed")
	expectError(t, a.Advance(fx, 1), CodeArgument, "is no instance")
	expectError(t, a.Stop(0), CodeArgument, "is no instance")
	expectError(t, a.Stop(999), CodeArgument, "is no instance")
	expectError(t, a.SetNumber(in, "flwo", 1), CodeName, `did you mean "flow"?`)
	expectError(t, a.SetPoint(in, "flow", engine.Vec3{}), CodeName, "is a number, not a point")
	expectError(t, a.Trigger(in, "x"), CodeName, "the known ones are splash")
	expectError(t, errorOf(a.CountOf(in, "drop")), CodeName, `did you mean "drops"?`)
	expectError(t, errorOf(a.Name(fx, ListEmitters, 1)), CodeArgument, "no entry 1")
	expectError(t, a.SetCollision(in, fx), CodeArgument, "is no tile map")
	expectError(t, a.SetCell(tiles, 2, 0, 1), CodeArgument, "outside")
	expectError(t, errorOf(a.NewHeightField(Grid{Columns: 1}, nil)), CodeArgument, "above 0")
	expectError(t, a.Restore(in, must(a.Save(stranger, 0))), CodeArgument, "snapshot")
}

type panickingCollision struct{}

func (panickingCollision) Sweep([]engine.Move) { panic("no ground") }

func TestAPanicEndsOnlyItsOwnObject(t *testing.T) {
	a, fx := loaded()
	bystander := must(a.Play(fx, PlayOptions{}))
	control := a.objects[fx].(*effect).Play()
	w := a.NewWorld()
	member := must(a.PlayIn(w, fx, PlayOptions{}))
	for _, victim := range []Handle{must(a.Play(fx, PlayOptions{})), w} {
		check(t, a.SetCollision(victim, a.add(panickingCollision{})))
		expectError(t, a.Advance(victim, 0.1), CodeInternal, "no ground")
		expectError(t, a.Advance(victim, 0.1), CodeInternal, "cannot be used")
		check(t, a.Free(victim), a.Advance(bystander, 0.1))
		control.Advance(0.1)
		if got := must(a.Checksum(bystander)); got != control.Checksum() {
			t.Errorf("after a panic the checksum is %s, want %s", got, control.Checksum())
		}
	}
	if a.Alive(member) {
		t.Error("the broken world's member is alive")
	}
}

func TestAKilledMemberKeepsItsEventsUntilTheNextAdvance(t *testing.T) {
	a, fx := loaded()
	w := a.NewWorld()
	member := must(a.PlayIn(w, fx, PlayOptions{Placement: Placement{PartPosition, engine.Transform{Position: engine.Vec3{X: 7}}}}))
	check(t, a.Advance(w, 0.1), a.Kill(member))
	events := must(a.Events(w))
	if len(events) == 0 {
		t.Fatal("there are no events")
	}
	e := events[0]
	if e.Member != member || e.Kind != uint32(player.EventBirth) || e.Position.X != 7 ||
		must(a.Name(fx, ListEvents, int(e.Name))) != "dripped" || must(a.Name(fx, ListEmitters, int(e.Emitter))) != "drops" {
		t.Errorf("the first event is %+v", e)
	}
	check(t, a.Advance(w, 0.1), a.Trigger(member, "unknown"), a.SetLayer(member, 1))
	if len(must(a.Events(w))) != 0 || a.Objects() != 2 {
		t.Errorf("the killed member is still there, among %d objects", a.Objects())
	}
}

func TestAnEventHasNoPadding(t *testing.T) {
	if size := unsafe.Sizeof(Event{}); size != 72 || binary.Size(Event{}) != 72 {
		t.Errorf("an event takes %d bytes for %d of fields, want 72", size, binary.Size(Event{}))
	}
}

func TestSteeringAllocatesNothing(t *testing.T) {
	a, fx := loaded()
	in := must(a.Play(fx, PlayOptions{}))
	frame := func() {
		check(t, a.SetNumber(in, "flow", 50), a.Move(in, Placement{Given: PartPosition}), a.Advance(in, 1.0/60), errorOf(a.Events(in)))
	}
	for range 600 {
		frame()
	}
	if allocations := testing.AllocsPerRun(50, frame); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
