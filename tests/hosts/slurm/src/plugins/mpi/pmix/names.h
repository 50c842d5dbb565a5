/* Have the harness open what Slurm's plugin would. */
#ifdef PMIXP_LIBPATH
#define PMIX_DLOPEN_NAME PMIXP_LIBPATH "/libpmix.so.2"
#else
#define PMIX_DLOPEN_NAME "libpmix.so.2"
#endif

#ifdef PMIXP_UCX_LIBPATH
#define UCX_DLOPEN_NAME PMIXP_UCX_LIBPATH "/libucp.so.0"
#define DLOPEN_FALLBACK "libucp.so.0"
#else
#define UCX_DLOPEN_NAME "libucp.so.0"
#endif
