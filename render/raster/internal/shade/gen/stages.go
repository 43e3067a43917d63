package main

import (
	"fmt"
	"go/format"
	"math"
	"os"

	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"
	"github.com/fxeditor/fxeditor/internal/draw/material/gen/shader"
	"github.com/fxeditor/fxeditor/internal/draw/material/gen/stages"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
)

const callsFile = `// Code generated from internal/draw/material/gen/stages. DO NOT EDIT.

package shade

// runStages colours the run's pixels. The stages' checksum is %s.
func (s *Shader) runStages(count int) {
f, rows, v, settings := s.run, s.rows, &s.program.variant, &s.program.settings
%s}
`

// stageKernels declares a kernel for each form of each material stage, and writes the file that calls them.
func stageKernels(path string) error {
	_, program := stages.Compile()
	kernels := program.Kernels()
	for i, description := range kernels.All {
		translate(kernels.Names[i], description)
	}
	source, err := format.Source(fmt.Appendf(nil, callsFile, kernels.Checksum(), kernels.Calls))
	if err != nil {
		return err
	}
	return os.WriteFile(path, source, 0o666)
}

func translate(name string, description shader.Kernel) {
	k, f := kernel(name, "is one form of a material stage.")
	var rows []lanes.Struct
	for i := range description.Rows {
		rows = append(rows, lanes.StructOf[columns.Row](k, fmt.Sprint("row", i)))
	}
	var settings, values []lanes.F
	for i := range description.Settings {
		settings = append(settings, k.Float(fmt.Sprint("setting", i)))
	}
	for _, step := range description.Steps {
		var value lanes.F
		switch step.Op {
		case shader.OpConst:
			value = k.F(float32(step.Constant))
		case shader.OpInput:
			value = f.Float(step.Variable)
		case shader.OpSetting:
			value = settings[step.Argument]
		case shader.OpRow:
			value = rows[step.Argument].Float(item("Parts", step.Part))
		default:
			var args []lanes.F
			for _, arg := range step.Args {
				args = append(args, values[arg])
			}
			value = arithmetic(step.Op, args)
		}
		values = append(values, value)
	}
	for _, store := range description.Stores {
		f.SetFloat(store.Variable, values[store.Step])
	}
}

var binary = map[shader.Operation]func(a, b lanes.F) lanes.F{
	shader.OpAdd: lanes.F.Add, shader.OpSub: lanes.F.Sub, shader.OpMul: lanes.F.Mul, shader.OpDiv: lanes.F.Div,
	shader.OpMin: lanes.F.Min, shader.OpMax: lanes.F.Max, shader.OpPow: pow,
}

func arithmetic(op shader.Operation, args []lanes.F) lanes.F {
	switch op {
	case shader.OpAbs:
		return args[0].Abs()
	case shader.OpSqrt:
		return args[0].Sqrt()
	case shader.OpClamp:
		return clamp(args[0], args[1], args[2])
	case shader.OpIfAtMost:
		return args[0].AtMost(args[1]).Pick(args[2], args[3])
	}
	return binary[op](args[0], args[1])
}

// pow is 2 to the power·log2(x), each by its series, and within about 1e-5.
func pow(x, power lanes.F) lanes.F {
	k := x.Kernel()
	const fractionBits, exponentBias = 23, 127
	// x is mantissa·2^exponent, with the mantissa from √½ to √2.
	biased := x.Bits().Add(k.U(math.Float32bits(1) - math.Float32bits(math.Sqrt2/2))).Right(fractionBits)
	exponent := biased.Sub(k.U(exponentBias))
	mantissa := x.Bits().Sub(exponent.Left(fractionBits)).AsFloat()
	t := mantissa.Sub(k.F(1)).Div(mantissa.Add(k.F(1)))
	log := polynomial(t.Mul(t), 2/math.Ln2, 2/math.Ln2/3, 2/math.Ln2/5).Mul(t).Add(exponent.Float())

	// The lower limit keeps later products from being subnormal, which is slow.
	y := clamp(log.Mul(power), k.F(-40), k.F(40))
	whole := y.Round()
	scale := whole.Whole().Add(k.U(exponentBias)).Left(fractionBits).AsFloat()
	return polynomial(y.Sub(whole).Mul(k.F(math.Ln2)), 1, 1, 1.0/2, 1.0/6, 1.0/24, 1.0/120).Mul(scale)
}

// polynomial takes the constant term first.
func polynomial(x lanes.F, coefficients ...float32) lanes.F {
	first := x.Kernel().F(coefficients[0])
	if len(coefficients) == 1 {
		return first
	}
	return polynomial(x, coefficients[1:]...).Mul(x).Add(first)
}
