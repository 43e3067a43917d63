package render

import (
	"fmt"
	"image/color"
	"reflect"
	"testing"
	"unsafe"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// To apidiff a new or moved field is no break, but it is to a game's vertex arrays.
func TestRecordsKeepTheirDocumentedLayouts(t *testing.T) {
	for record, want := range map[reflect.Type]string{
		reflect.TypeFor[Instance]():   "0 Position, 12 Size, 20 Rotation, 24 Color, 28 Frame, 30 NextFrame, 32 Axis, 36 FrameMix, 37 Erosion, 38 Glow, 39 _, 40",
		reflect.TypeFor[Vertex2D]():   "0 Position, 8 UV, 16 Color, 20",
		reflect.TypeFor[Vertex3D]():   "0 Position, 12 UV, 20 Color, 24",
		reflect.TypeFor[MeshVertex](): "0 Position, 12 Normal, 24 UV, 32",
		reflect.TypeFor[Region]():     "0 Left, 4 Top, 8 Right, 12 Bottom, 16",
	} {
		got := ""
		for field := range record.Fields() {
			got += fmt.Sprintf("%d %s, ", field.Offset, field.Name)
		}
		got += fmt.Sprint(record.Size())
		if got != want {
			t.Errorf("%v is laid out as %s, want %s", record, got, want)
		}
	}
}

func TestAnInstanceIsLaidOutAsTheKernelsRecord(t *testing.T) {
	if got, want := unsafe.Sizeof(Instance{}), unsafe.Sizeof(kernel.Record{}); got != want {
		t.Fatalf("an Instance has %d bytes, and a Record %d", got, want)
	}
	// Two groups for the assembly, and three more for the portable loop.
	const count, lastFrame = 19, 12
	var b engine.Buffers
	got, want := make([]Instance, count), make([]Instance, count)
	for i := range count {
		x, level := float32(10*i), uint8(10*i)
		b.X, b.Y, b.Z = append(b.X, x+1), append(b.Y, x+2), append(b.Z, x+3)
		b.Width = append(b.Width, x+4)
		b.Height = append(b.Height, x+5)
		b.Rotation = append(b.Rotation, x+6)
		b.Tint, b.Opacity = append(b.Tint, color.NRGBA{R: level + 1, G: level + 2, B: level + 3, A: level}), append(b.Opacity, 0.5)
		b.Frame = append(b.Frame, uint16(i))
		got[i] = Instance{NextFrame: 7, Axis: Axis{1, 2}, FrameMix: 7, Erosion: 7, Glow: 7} // left from an earlier frame
		want[i] = Instance{
			Position: [3]float32{x + 1, x + 2, x + 3}, Size: [2]float32{x + 4, x + 5}, Rotation: x + 6,
			Color: color.NRGBA{R: level + 1, G: level + 2, B: level + 3, A: level / 2}, Frame: min(uint16(i), lastFrame),
		}
	}
	fillInstances(got, &b, lastFrame)
	for i := range got {
		if got[i] != want[i] {
			t.Errorf("instance %d = %+v, want %+v", i, got[i], want[i])
		}
	}
}
