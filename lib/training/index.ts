import type { Feature } from "@/lib/http/feature";
import { trainingEndpoints } from "./endpoints";
import { refitSchedule } from "./refit-schedule";
import { trainingJob } from "./training-job";

export const training: Feature = {
  title: "Training",
  endpoints: trainingEndpoints,
  jobs: [trainingJob],
  schedules: [refitSchedule],
};
