package kernel

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

var neonFiles = []string{"cpu_arm64.s", "neon_arm64.s", "../../../render/raster/internal/shade/neon_arm64.s"}

func readNEON(t *testing.T) (assembly []byte) {
	for _, name := range neonFiles {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		assembly = append(assembly, text...)
	}
	return assembly
}

func TestNEONWordsAreWhatClangMakesOfTheirComments(t *testing.T) {
	if _, err := exec.LookPath("clang"); err != nil {
		t.Skip("clang is not installed")
	}
	assembly := readNEON(t)
	words := regexp.MustCompile(`WORD +\$(0x[0-9a-f]{8}) // (.+)`).FindAllSubmatch(assembly, -1)
	if all := bytes.Count(assembly, []byte("WORD")); all == 0 || len(words) != all {
		t.Fatalf("%d of %d words have their instruction in a comment", len(words), all)
	}
	var comments bytes.Buffer
	for _, word := range words {
		fmt.Fprintf(&comments, "%s\n", word[2])
	}
	path := filepath.Join(t.TempDir(), "words.o")
	clang := exec.Command("clang", "--target=aarch64-linux-gnu", "-x", "assembler", "-c", "-o", path, "-")
	clang.Stdin = &comments
	if output, err := clang.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	object, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file, err := elf.NewFile(bytes.NewReader(object))
	if err != nil {
		t.Fatal(err)
	}
	code, err := file.Section(".text").Data()
	if err != nil {
		t.Fatal(err)
	}
	for i, word := range words {
		if want := fmt.Sprintf("0x%08x", binary.LittleEndian.Uint32(code[4*i:])); string(word[1]) != want {
			t.Fatalf("%s is written as %s, but is %s", word[2], word[1], want)
		}
	}
}

// QEMU would not show the first: R18 is the system's only on macOS and Windows.
func TestNEONUsesNoReservedRegisterAndNoFusedInstruction(t *testing.T) {
	if found := regexp.MustCompile(`(?i)\b([RXW](18|2[789]|30)|v?fml[as])(\b|_).*`).Find(readNEON(t)); found != nil {
		t.Errorf("found %s", found)
	}
}
