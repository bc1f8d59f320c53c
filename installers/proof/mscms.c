/* Wine aborts when Qt asks for the screen's colour profile. In its place: there is none. */
long long GetColorProfileFromHandle(void) { return 0; }
long long CloseColorProfile(void) { return 0; }
long long WcsCreateIccProfile(void) { return 0; }
long long OpenColorProfileW(void) { return 0; }
