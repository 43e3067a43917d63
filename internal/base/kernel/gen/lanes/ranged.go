package lanes

import (
	"fmt"
	"strings"
)

// ranged reports whether the kernel takes from and to.
func (k *Kernel) ranged() bool { return k.arguments[0].role == structure }

// twinFunctions are those that twins call. Package kernel has its own.
const twinFunctions = `
func lesser(a, b float32) float32 { return pick(a < b, a, b) }

func greater(a, b float32) float32 { return pick(a > b, a, b) }

func pick(condition bool, yes, no float32) float32 {
if condition {
return yes
}
return no
}

func truncate(x float32) uint32 { return uint32(int32(x)) }

func mulHalves(a, b uint32) uint32 { return a*b&0xffff | (a>>16)*(b>>16)<<16 }

func mulHalvesHigh(a, b uint32) uint32 { return (a&0xffff)*(b&0xffff)>>16 | (a>>16)*(b>>16)&0xffff0000 }
`

// WriteRangedGo is WriteGo for a package whose kernels each begin with a [Struct]. Those structs are from
// the package at an import path. The package itself declares the bool vectorised.
func WriteRangedGo(folder, name, structsPath string) error {
	start := func(constraint, standard string) string {
		return fmt.Sprintf("%s%s\n\npackage %s\n\nimport (\n%s\n\n%q\n)\n", header, constraint, name, standard, structsPath)
	}
	twins := start("", `"math"`) + twinFunctions
	vector := start(withAssembly, `"unsafe"`)
	other := start(withoutAssembly, "")
	for _, k := range kernels {
		signature := fmt.Sprintf("(%s, from, to int)", k.parameters())
		twins += fmt.Sprintf("%sfunc %s%s {\nif from >= to || vectorised && %s(%s, from, to) {\nreturn\n}\nfor i := from; i < to; i++ {\n%s}\n}\n",
			k.comment(), k.name, signature, k.vectorName(), k.list(func(a *argument) string { return a.name }), k.twinBody())
		vector += fmt.Sprintf("\nfunc %s%s bool {\n_ = %s[from : to+7]\n%s(%s, from, to)\nreturn true\n}\n",
			k.vectorName(), signature, k.checked, k.symbol(), k.list(rangedArgument))
		other += fmt.Sprintf("\nfunc %s%s bool { return false }\n", k.vectorName(), signature)
	}
	return writeFiles(folder, map[string]string{"lanes.go": twins, "lanes_amd64.go": vector, "lanes_arm64.go": vector, "lanes_other.go": other})
}

func (k *Kernel) vectorName() string { return "vector" + strings.ToUpper(k.name[:1]) + k.name[1:] }

func rangedArgument(a *argument) string {
	switch a.role {
	case structure:
		return "(*byte)(unsafe.Pointer(" + a.name + "))"
	case uniform:
		return a.name
	case span:
		return "&" + a.name + "[:to-from+7][0]"
	case table:
		return "&" + a.name + "[0]"
	}
	panic("lanes: a kernel that begins with a Struct cannot take " + a.name)
}
