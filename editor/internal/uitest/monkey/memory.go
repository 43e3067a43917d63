package monkey

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
)

// A weight is what the editor holds, in megabytes.
type weight struct {
	resident, heap float64
	goroutines     int
}

// leeway is how much more the editor may hold late in a run than early. Caches of text and of
// shaders go on filling for some minutes, and the C allocator keeps what was freed.
var leeway = weight{resident: 64, heap: 16, goroutines: 10}

func (r *run) weigh(name string) weight {
	memory, resident := r.editor.Memory()
	r.check(os.WriteFile(filepath.Join(r.results, name+".pprof"), memory.Profile, 0o644))
	return weight{float64(resident) / 1e6, float64(memory.LiveHeap) / 1e6, memory.Goroutines}
}

// level compares the least weights of a run's last quarter with those of its second. A leak lifts
// even the least, and the first quarter is left for caches to fill.
func level(minutes []weight) error {
	quarter := max(len(minutes)/4, 1)
	from := min(quarter, len(minutes)-1)
	early, late := least(minutes[from:from+quarter]), least(minutes[len(minutes)-quarter:])
	if late.resident > early.resident+leeway.resident || late.heap > early.heap+leeway.heap || late.goroutines > early.goroutines+leeway.goroutines {
		return fmt.Errorf("memory climbs: at rest the editor held %v, and later %v", early, late)
	}
	return nil
}

func least(weights []weight) weight {
	l := weight{math.Inf(1), math.Inf(1), math.MaxInt}
	for _, w := range weights {
		l = weight{min(l.resident, w.resident), min(l.heap, w.heap), min(l.goroutines, w.goroutines)}
	}
	return l
}

func (w weight) String() string {
	return fmt.Sprintf("%.0f MB resident, %.0f MB of heap and %d goroutines", w.resident, w.heap, w.goroutines)
}
