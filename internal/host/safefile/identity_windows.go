package safefile

import (
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// copyIdentity gives a new file the owner, group and access control list of an
// old one. Hard links cannot be moved to it.
func copyIdentity(to *os.File, oldPath string, _ fs.FileInfo) error {
	old, err := os.Open(oldPath)
	if err != nil {
		return err
	}
	defer old.Close()
	var info windows.ByHandleFileInformation
	if windows.GetFileInformationByHandle(windows.Handle(old.Fd()), &info) != nil || info.NumberOfLinks > 1 {
		return errNotReplaceable
	}
	const parts = windows.OWNER_SECURITY_INFORMATION | windows.GROUP_SECURITY_INFORMATION | windows.DACL_SECURITY_INFORMATION
	security, err := windows.GetNamedSecurityInfo(oldPath, windows.SE_FILE_OBJECT, parts)
	if err != nil {
		return errNotReplaceable
	}
	owner, _, ownerErr := security.Owner()
	group, _, groupErr := security.Group()
	list, _, listErr := security.DACL()
	if ownerErr != nil || groupErr != nil || listErr != nil ||
		windows.SetNamedSecurityInfo(to.Name(), windows.SE_FILE_OBJECT, parts, owner, group, list, nil) != nil {
		return errNotReplaceable
	}
	return nil
}
