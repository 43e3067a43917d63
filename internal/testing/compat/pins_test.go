package compat

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"image/color"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

var wantKernel = flag.String("kernel", "", "fail unless this kernel runs")

func needKernel(t *testing.T) {
	t.Helper()
	if *wantKernel != "" && playback.Kernel() != *wantKernel {
		t.Fatalf("the kernel is %s, not %s", playback.Kernel(), *wantKernel)
	}
}

func stem(name string) string {
	stem, _, _ := strings.Cut(name, ".")
	return stem
}

func TestFrozenFilesGiveTheirPins(t *testing.T) {
	needKernel(t)
	for _, name := range effectNames() {
		t.Run(name, func(t *testing.T) {
			got := pins(t, name)
			pinned, err := fs.ReadFile(folder, stem(name)+".pins")
			if err != nil {
				t.Fatalf("if this file is new and its pictures are right, %s.pins is:\n%s", stem(name), got)
			}
			if got != string(pinned) {
				t.Errorf("saved effects would change. Now:\n%s\nPinned:\n%s", got, pinned)
			}
		})
	}
}

// pins gives what is sealed of an effect: its settings, particles, instance records and events.
func pins(t *testing.T, name string) string {
	text := settingsPin(open(t, name).File.Effect) + "\n"
	play(t, name, func(m moment) {
		text += fmt.Sprintf("frame %3d: %4d particles, checksum %s, instances %s, events %s\n",
			m.number, m.instance.Count(), m.instance.Checksum(), instancesDigest(m.frame), digest(m.events))
	})
	return text
}

// settingsPin leaves out defaults and sorts the rest, so that a new or moved declaration changes nothing.
func settingsPin(fx *effect.Effect) string {
	var lines []string
	decl.Walk(fx, func(at decl.Path, s *decl.Setting, value reflect.Value) {
		if s.Kind == decl.Value && !s.IsDefault(value) {
			lines = append(lines, string(at)+": "+effect.Spelling(s, value))
		}
	})
	slices.Sort(lines)
	return "settings " + digest([]byte(strings.Join(lines, "\n")))
}

// steer is what a game does before a frame. It is as frozen as the pins.
func steer(fx *player.Effect, in *player.Instance, frame int) {
	switch frame {
	case 20:
		for _, p := range fx.Parameters() {
			in.SetNumber(p.Name, 2.5)
			in.SetColor(p.Name, color.NRGBA{G: 90, B: 255, A: 200})
			in.SetPoint(p.Name, engine.Vec3{X: 1, Y: 2, Z: -1})
		}
	case 30:
		for _, name := range fx.Triggers() {
			in.Trigger(name)
		}
	case 50:
		in.Move(engine.Transform{Position: engine.Vec3{X: 0.25, Y: 0.125}, Orientation: engine.Euler(0, 0, 0.125)})
	case 60:
		in.Release()
	case 80:
		in.Advance(0.25) // A hitch, longer than one tick may be.
	}
}

// A moment is one of the frames at which an effect is pinned.
type moment struct {
	number   int
	instance *player.Instance
	frame    *render.Frame
	// events has the bits of all events so far.
	events []byte
}

// play runs at 45 frames a second, which is out of step with every file's own clock.
func play(t *testing.T, name string, visit func(moment)) {
	fx, err := player.Load(folder, name)
	if err != nil {
		t.Fatal(err)
	}
	camera, _ := fx.Camera()
	in := fx.Play()
	var events record
	for frame := 1; frame <= 130; frame++ {
		steer(fx, in, frame)
		in.Advance(1.0 / 45)
		for e := range in.Events() {
			events.add([]byte(e.Name+" "+e.Emitter), e.ID, e.Time, e.Position, e.Velocity, e.Normal)
		}
		if slices.Contains([]int{10, 40, 70, 100, 130}, frame) {
			visit(moment{number: frame, instance: in, frame: in.Frame(camera), events: events.Bytes()})
		}
	}
}

// A record is the bits of some values, each of a fixed size or a slice of such.
type record struct{ bytes.Buffer }

func (r *record) add(values ...any) {
	for _, value := range values {
		if err := binary.Write(r, binary.LittleEndian, value); err != nil {
			panic(err)
		}
	}
}

// instancesDigest names each field, so that one added later changes no pin.
func instancesDigest(frame *render.Frame) string {
	var r record
	for _, b := range frame.Batches {
		r.add(int32(b.Emitter), b.Blend, b.Nearest, b.Repeats)
		r.add(b.Erodes, b.ErosionSoftness, b.CullsBackFaces, b.Shading, b.Pivot, b.Oriented, b.Regions)
		for _, i := range b.Instances {
			r.add(i.Position[:], i.Size[:], i.Rotation, i.Color, i.Frame, i.NextFrame, i.Axis[:], i.FrameMix, i.Erosion, i.Glow)
		}
		if v := b.Values; v.Shared != nil {
			// Rows are read one by one, so that which of them are shared can change.
			for instance := range b.Instances {
				for id := range render.RowOuterColor + 1 {
					r.add(v.Row(instance, id))
				}
			}
		}
	}
	if b := frame.Bloom; b.IsOn() {
		r.add(b.Threshold, b.Strength, b.Radius, b.Centre)
	}
	return digest(r.Bytes())
}
