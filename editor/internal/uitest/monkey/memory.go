package monkey

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
)

// A memoryUse is what the editor holds, in megabytes.
type memoryUse struct {
	resident, heap float64
	goroutines     int
}

// allowedGrowth is how much more the editor may hold late in a run than early. Caches of text and of
// shaders go on filling for some minutes, and the C allocator keeps what was freed.
var allowedGrowth = memoryUse{resident: 64, heap: 16, goroutines: 10}

func (r *run) measureMemory(name string) memoryUse {
	memory, resident := r.editor.Memory()
	r.check(os.WriteFile(filepath.Join(r.results, name+".pprof"), memory.Profile, 0o644))
	return memoryUse{float64(resident) / 1e6, float64(memory.LiveHeap) / 1e6, memory.Goroutines}
}

// checkMemoryLevel compares the lowest memory use in a run's last quarter with that in its second. A leak
// raises even the lowest, and the first quarter is left for caches to fill.
func checkMemoryLevel(minutes []memoryUse) error {
	quarter := max(len(minutes)/4, 1)
	from := min(quarter, len(minutes)-1)
	early, late := least(minutes[from:from+quarter]), least(minutes[len(minutes)-quarter:])
	if late.resident > early.resident+allowedGrowth.resident || late.heap > early.heap+allowedGrowth.heap || late.goroutines > early.goroutines+allowedGrowth.goroutines {
		return fmt.Errorf("memory climbs: at rest the editor held %v, and later %v", early, late)
	}
	return nil
}

func least(uses []memoryUse) memoryUse {
	l := memoryUse{math.Inf(1), math.Inf(1), math.MaxInt}
	for _, w := range uses {
		l = memoryUse{min(l.resident, w.resident), min(l.heap, w.heap), min(l.goroutines, w.goroutines)}
	}
	return l
}

func (w memoryUse) String() string {
	return fmt.Sprintf("%.0f MB resident, %.0f MB of heap and %d goroutines", w.resident, w.heap, w.goroutines)
}
