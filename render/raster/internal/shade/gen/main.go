// Command gen writes package shade's kernels. It is a module of its own, so that games do not depend on avo.
package main

import (
	"fmt"
	"log"
	"reflect"

	"github.com/mmcloughlin/avo/build"

	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
)

func main() {
	build.ConstraintExpr("!purego")
	if err := stageKernels("../stages.go"); err != nil {
		log.Fatal(err)
	}
	interpolation()
	sampling()
	depth()
	output()
	lanes.Assemble()
	if err := lanes.WriteRangedGo("..", "shade", reflect.TypeFor[columns.Run]().PkgPath()); err != nil {
		log.Fatal(err)
	}
	build.Generate()
}

// kernel declares one that works on a run.
func kernel(name, doc string) (*lanes.Kernel, lanes.Struct) {
	k := lanes.New(name, doc)
	return k, lanes.StructOf[columns.Run](k, "f")
}

// item gives the path of one of an array's items.
func item(array string, index int) string { return fmt.Sprintf("%s[%d]", array, index) }

// clamp takes NaN for low.
func clamp(x, low, high lanes.F) lanes.F { return x.Max(low).Min(high) }
