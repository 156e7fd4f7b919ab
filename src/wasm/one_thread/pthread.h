/* The module has one thread, so the engine runs in it with locks that do nothing. */
#ifndef WS_WASM_PTHREAD_H
#define WS_WASM_PTHREAD_H

#define pthread_mutex_t char
#define pthread_mutex_init(lock, options) (void)(lock)
#define pthread_mutex_destroy(lock) (void)(lock)
#define pthread_mutex_lock(lock) (void)(lock)
#define pthread_mutex_unlock(lock) (void)(lock)

#define pthread_cond_t char
#define pthread_cond_init(condition, options) (void)(condition)
#define pthread_cond_destroy(condition) (void)(condition)
#define pthread_cond_broadcast(condition) (void)(condition)
#define pthread_cond_wait(condition, lock) __builtin_trap()

#endif
