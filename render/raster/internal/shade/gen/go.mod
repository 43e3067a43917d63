module github.com/fxeditor/fxeditor/render/raster/internal/shade/gen

go 1.26.0

require (
	github.com/mmcloughlin/avo v0.6.0
	github.com/fxeditor/fxeditor v0.0.0
	github.com/fxeditor/fxeditor/internal/base/kernel/gen v0.0.0
)

require (
	golang.org/x/mod v0.37.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/tools v0.46.0 // indirect
)

replace (
	github.com/fxeditor/fxeditor => ../../../../..
	github.com/fxeditor/fxeditor/internal/base/kernel/gen => ../../../../../internal/base/kernel/gen
)
