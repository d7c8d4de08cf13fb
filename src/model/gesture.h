#pragma once

/* What a figure on two legs can be seen to do: one gesture of each body part at a time. Like
 * shapes, gestures never affect a run. */
typedef enum {
  TEMPER_GESTURE_NONE,

  /* Of the face */
  TEMPER_GESTURE_WATCH,
  TEMPER_GESTURE_LISTEN,
  TEMPER_GESTURE_TALK,
  TEMPER_GESTURE_SHOUT,
  TEMPER_GESTURE_SING,
  TEMPER_GESTURE_LOOK,
  TEMPER_GESTURE_MUMBLE,

  /* Of the upper body */
  TEMPER_GESTURE_EAT,
  TEMPER_GESTURE_DRINK,
  TEMPER_GESTURE_SLEEP,
  TEMPER_GESTURE_SCRATCH,
  TEMPER_GESTURE_WASH,
  TEMPER_GESTURE_REACH,
  TEMPER_GESTURE_DRESS,
  TEMPER_GESTURE_PLAY,
  TEMPER_GESTURE_CALL,
  TEMPER_GESTURE_EXERCISE,
  TEMPER_GESTURE_READ,
  TEMPER_GESTURE_WRITE,
  TEMPER_GESTURE_WORK,
  TEMPER_GESTURE_TEND,
  TEMPER_GESTURE_CLEAN,
  TEMPER_GESTURE_GROOM,
  TEMPER_GESTURE_WAVE,
  TEMPER_GESTURE_SHAKE,
  TEMPER_GESTURE_HIT,
  TEMPER_GESTURE_MEDITATE,
  TEMPER_GESTURE_PRAY,

  /* Of the lower body */
  TEMPER_GESTURE_SIT,
  TEMPER_GESTURE_STAND,
  TEMPER_GESTURE_WALK,
  TEMPER_GESTURE_LIE,
  TEMPER_GESTURE_KNEEL,
  TEMPER_GESTURE_BOW,
  TEMPER_GESTURE_KICK,
  TEMPER_GESTURE_SQUAT,
  TEMPER_N_GESTURES
} TemperGesture;

/* In the order of the enum. */
#define TEMPER_GESTURE_NAMES                                                                       \
  "none", "watch", "listen", "talk", "shout", "sing", "look", "mumble", "eat", "drink", "sleep",   \
      "scratch", "wash", "reach", "dress", "play", "call", "exercise", "read", "write", "work",    \
      "tend", "clean", "groom", "wave", "shake", "hit", "meditate", "pray", TEMPER_POSE_NAMES
#define TEMPER_POSE_NAMES "sit", "stand", "walk", "lie", "kneel", "bow", "kick", "squat"

/* 0 for the face, 1 for the upper body and 2 for the lower. */
static inline int
temper_gesture_part (TemperGesture gesture)
{
  return (gesture >= TEMPER_GESTURE_EAT) + (gesture >= TEMPER_GESTURE_SIT);
}
