# Any x86-64 Linux with glibc 2.28 or later. use_toolchain reads this file, and says what each
# variable is for.

# libsdl2-dev brings the headers of all the desktop's libraries but PipeWire's.
need_packages libsdl2-dev libpipewire-0.3-dev pkgconf
compiler=$(conda_package gxx_impl_linux-64 14 sysroot_linux-64=2.28)
export PATH=$PATH:$compiler/bin

toolchain=$root/cmake/portable_linux.cmake
library_flags="-O2 -DNDEBUG -fPIE -ffunction-sections"
# Some probes link this machine's X11, which needs a newer glibc.
probe_flags=-Wl,--allow-shlib-undefined
# SDL loads the player's X11, Wayland, OpenGL, sound, udev and D-Bus libraries at run time, if they
# are there. Building it takes their headers and names from this machine.
sdl_options=(
    -DCMAKE_FIND_ROOT_PATH=/ -DCMAKE_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu -DHAVE_LIBASOUND=ON
    "-DCMAKE_C_FLAGS=$library_flags -idirafter /usr/include"
    -DSDL_{RPATH,JACK,ESD,ARTS,NAS,SNDIO,OSS,RPI,VIVANTE,X11_XFIXES}=OFF
)
text_shaping=ON
runtime_licences=("gcc-runtime=$compiler/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION")
