package monkey

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"
)

// Inside is where a confined process finds its scratch folder.
const Inside = "/tmp"

// Isolate has command start with its own mounts and no network. That needs no privilege.
func Isolate(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
		// Unlike cloning, this also stops mounts from spreading to the rest of the system.
		Unshareflags: syscall.CLONE_NEWNS,
		Pdeathsig:    syscall.SIGKILL,
	}
}

// Confine leaves an isolated process, and all that it starts, nowhere to write but scratch.
func Confine(scratch string) error {
	if sameMounts(os.Getppid()) {
		return errors.New("the process is not isolated")
	}
	const closed = unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NODEV
	if err := unix.MountSetattr(unix.AT_FDCWD, "/", unix.AT_RECURSIVE, &unix.MountAttr{Attr_set: closed}); err != nil {
		return fmt.Errorf("cannot make the file system read-only: %w", err)
	}
	for _, m := range []struct {
		from, to string
		allowed  uint64
	}{
		{"/dev/null", "/dev/null", unix.MOUNT_ATTR_NODEV},
		{"/dev/urandom", "/dev/urandom", unix.MOUNT_ATTR_NODEV},
		{scratch, Inside, unix.MOUNT_ATTR_RDONLY},
	} {
		err := unix.Mount(m.from, m.to, "", unix.MS_BIND, "")
		if err == nil {
			err = unix.MountSetattr(unix.AT_FDCWD, m.to, 0, &unix.MountAttr{Attr_clr: m.allowed})
		}
		if err != nil {
			return fmt.Errorf("cannot mount %s: %w", m.from, err)
		}
	}
	return os.Chdir(Inside)
}

func sameMounts(process int) bool {
	ours, _ := os.Readlink("/proc/self/ns/mnt")
	theirs, _ := os.Readlink(filepath.Join("/proc", fmt.Sprint(process), "ns/mnt")) // Another user namespace's is refused.
	return ours == theirs
}
